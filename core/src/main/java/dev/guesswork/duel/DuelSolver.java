package dev.guesswork.duel;

import dev.guesswork.core.Solver;
import dev.guesswork.internal.Checks;
import java.util.function.DoubleConsumer;

/**
 * Solves a duel between two players who know the rig, for a secret that starts out uniform.
 *
 * <p>A position's value is the number of starting secrets with which Jerry wins. Tom picks the guess that makes it
 * least and Jerry the one that makes it most; a guess is worth the values of the two ranges that it can leave, plus the
 * secrets at the guess if Jerry wins them there. Three shortcuts keep that exact and quick:
 *
 * <ul>
 *   <li>Only the size of the valid range matters, not where it lies, so tables by size are filled from the smallest up.
 *   <li>Moved secrets sit only on the two ends, so two counts describe them. Each of Tom's guesses clears one end,
 *       and Jerry's next guess moves at most one secret there, so one count is 0 on Jerry's turn and at most 1 on Tom's.
 *   <li>The tables only ask whether a count is 0. Another secret on an end never lowers Jerry's wins: the same moves
 *       are open to both players, and he can only gain by it. So where a count of 1 has the same value as a count that
 *       no game can exceed, every count between has it too. The solver checks that for each entry as it fills it.
 * </ul>
 */
public final class DuelSolver implements Solver<DuelPosition, Long, Chance> {
    /** The most numbers that the range may hold. */
    private static final int MAX_NUMBERS = 10_000;

    private final DuelRules rules;
    private final JerryWins table;

    /**
     * Solves the game.
     *
     * @param rules rules with a range of at most 10,000 numbers
     * @throws IllegalArgumentException if the range is larger
     */
    public DuelSolver(DuelRules rules) {
        this(rules, done -> {});
    }

    /**
     * Solves the game, and reports on the way.
     *
     * @param rules rules with a range of at most 10,000 numbers
     * @param progress is told the share of the work that is done, from 0 to 1
     * @throws IllegalArgumentException if the range is larger
     */
    public DuelSolver(DuelRules rules, DoubleConsumer progress) {
        Checks.solvable("a duel", rules.range(), MAX_NUMBERS);
        this.rules = rules;
        this.table = new JerryWins((int) rules.range().count(), rules.isFair(), progress);
    }

    /** {@return the best guess nearest the middle, and the lower of two that are equally near} */
    @Override
    public Long best(DuelPosition position) {
        long best = position.valid().min();
        Chance most = value(position, best);
        long twiceMiddle = position.valid().min() + position.valid().max();
        for (long guess = best + 1; guess <= position.valid().max(); guess++) {
            Chance chance = value(position, guess);
            int gain = chance.compareTo(most);
            if (gain > 0 || (gain == 0 && Math.abs(2 * guess - twiceMiddle) < Math.abs(2 * best - twiceMiddle))) {
                best = guess;
                most = chance;
            }
        }
        return best;
    }

    /** {@return the chance of the player who makes the guess} */
    @Override
    public Chance value(DuelPosition position, Long guess) {
        Checks.refuse(position.objection(guess));
        Checks.sameRules(rules.equals(position.rules()));
        int jerryWins = table.afterGuess(
                position.player(),
                (int) (guess - position.valid().min()),
                (int) (position.valid().max() - guess),
                (int) position.movedToMin(),
                (int) position.movedToMax());
        int games = (int) position.games();
        return new Chance(position.player() == Player.JERRY ? jerryWins : games - jerryWins, games);
    }
}
