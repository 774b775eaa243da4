package dev.guesswork.duel;

import dev.guesswork.core.Range;

/** Best play that a person can remember, for either side and either referee: guess the third number from the top. */
final class RuleOfThumb {
    private RuleOfThumb() {}

    static long guess(DuelPosition position) {
        Range valid = position.valid();
        long passed = valid.count() < 3 ? 0 : 2;
        return countsFromTheBottom(position) ? valid.min() + passed : valid.max() - passed;
    }

    static boolean countsFromTheBottom(DuelPosition position) {
        return position.count() <= JerryWins.LARGEST_EXCEPTION && position.movedToMin() > position.movedToMax();
    }
}
