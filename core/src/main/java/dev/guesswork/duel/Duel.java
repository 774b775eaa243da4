package dev.guesswork.duel;

import dev.guesswork.core.Coach;
import dev.guesswork.core.Host;
import dev.guesswork.core.Match;
import dev.guesswork.core.Reply;
import dev.guesswork.core.Review;
import dev.guesswork.internal.Checks;
import java.util.List;

/**
 * The way into duel. When Jerry hits the secret, the referee moves it up by one if that is in the valid range, else
 * down by one if that is, and only otherwise lets him win.
 *
 * <pre>{@code
 * Duel.referee(35, List.of(55, 20, 36, 35, 34)); // [LOWER, HIGHER, LOWER, LOWER, CORRECT]
 * }</pre>
 */
public final class Duel {
    private Duel() {}

    /**
     * {@return the replies to a whole game under the standard rules} For other rules, use a {@link Referee}.
     *
     * @param secret from 1 to 100
     * @param guesses whole numbers from 1 to 100, Tom's and Jerry's in turn
     * @throws IllegalArgumentException if a number is not whole or out of range, or a guess follows the winning one
     */
    public static List<Reply> referee(long secret, List<? extends Number> guesses) {
        Referee referee = new Referee(DuelRules.standard(), secret);
        return guesses.stream().map(guess -> referee.rule(whole(guess)).reply()).toList();
    }

    /**
     * {@return a host that is rigged or fair, as the rules say}
     *
     * @param rules the rules
     * @param secret where the secret starts: a number in their range
     */
    public static Host<DuelPosition, Long, Reply> host(DuelRules rules, long secret) {
        Checks.secret(rules.range(), secret);
        return new DuelHost(secret);
    }

    /**
     * {@return the coach's view of one player's moves}
     *
     * @param match a match that is over
     * @param solver a solver for its rules
     * @param player whose moves to review
     */
    public static Review<Long> review(Match<DuelPosition, Long, Reply> match, DuelSolver solver, Player player) {
        return coach(solver, player).score(match).review();
    }

    /**
     * {@return a coach for one side, who prices a move by its chance of winning}
     *
     * @param solver a solver for the game's rules
     * @param player whose moves to review
     */
    public static Coach<DuelPosition, Long, Reply> coach(DuelSolver solver, Player player) {
        return new DuelCoach(solver, player);
    }

    private static long whole(Number guess) {
        if (guess.doubleValue() != (double) guess.longValue()) {
            throw new IllegalArgumentException(guess + " is not a whole number.");
        }
        return guess.longValue();
    }
}
