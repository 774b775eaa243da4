package dev.guesswork.judge.host;

import dev.guesswork.core.Range;
import dev.guesswork.judge.host.HostGame.Win;
import dev.guesswork.judge.run.Failure;
import dev.guesswork.judge.run.Verdict;
import dev.guesswork.judge.text.Text;
import java.util.List;

/** What the games that were won say about a program, taken together. */
record Secrets(Range range, List<Win> wins) {
    private static final double TOO_LUCKY = 0.001;

    long distinct() {
        return wins.stream().distinct().count();
    }

    long smallest() {
        return wins.stream().mapToLong(Win::secret).min().orElseThrow();
    }

    /**
     * "Game over" looks like a win in an unknown language. It gives itself away when every game that reaches some turn
     * ends on it, though a guess there is right only by luck.
     */
    void checkForHiddenLimit() throws Failure {
        int last = wins.stream().mapToInt(Win::turn).max().orElseThrow();
        double luck = wins.stream()
                .distinct()
                .filter(win -> win.turn() == last)
                .mapToDouble(win -> 1.0 / win.possible())
                .reduce(1, (a, b) -> a * b);
        boolean playedOut = wins.stream().anyMatch(win -> win.possible() == 1);
        if (distinct() > 2 && !playedOut && luck < TOO_LUCKY) {
            throw new Failure(
                    Verdict.NJ,
                    "Every game ended within " + Text.count(last, "guess") + ", far too often for luck. The"
                            + " program seems to allow too few guesses, so the judge cannot tell its wins from its losses.");
        }
    }

    List<String> remarks() {
        long largest = wins.stream().mapToLong(Win::secret).max().orElseThrow();
        // Where secrets repeat far more than chance allows, as under a seed from the clock, repeats test nothing.
        long games = 4 * distinct() < Math.min(wins.size(), range.count()) ? distinct() : wins.size();
        return List.of("It picked " + Text.count(distinct(), "different secret") + ", from " + smallest() + " to "
                + largest + ". " + chance(games));
    }

    /** How likely so many games are to show a fault that only one secret has. */
    String chance(long games) {
        long percent = Math.round(-100 * Math.expm1((double) games * Math.log1p(-1.0 / range.count())));
        return "The chance that " + Text.count(games, "game") + " show a fault in just one secret of "
                + Text.grouped(range.count()) + " is "
                + (percent == 100 ? "over 99" : percent == 0 ? "under 1" : percent) + "%.";
    }
}
