package dev.guesswork.classic;

import dev.guesswork.core.Host;
import dev.guesswork.core.Match;
import dev.guesswork.core.Range;
import dev.guesswork.core.Reply;
import dev.guesswork.core.Review;
import dev.guesswork.core.Turn;
import dev.guesswork.internal.Checks;
import dev.guesswork.internal.Coach;

/**
 * The way into classic, the game of higher or lower.
 *
 * <pre>{@code
 * ClassicGame game = Classic.newGame(67);
 * game.guess(50); // HIGHER
 * game.guess(67); // CORRECT
 * }</pre>
 */
public final class Classic {
    private Classic() {}

    /**
     * {@return a game under the standard rules}
     *
     * @param secret from 1 to 100
     */
    public static ClassicGame newGame(long secret) {
        return newGame(ClassicRules.standard(), secret);
    }

    /**
     * {@return a game under any rules}
     *
     * @param rules the rules
     * @param secret a number in their range
     */
    public static ClassicGame newGame(ClassicRules rules, long secret) {
        return new ClassicGame(rules, secret);
    }

    /**
     * {@return an honest host}
     *
     * @param rules the rules
     * @param secret a number in their range
     */
    public static Host<ClassicPosition, Long, Reply> host(ClassicRules rules, long secret) {
        Checks.secret(rules.range(), secret);
        return new HonestHost(secret);
    }

    /**
     * {@return the coach's view of a match}
     *
     * @param match a match that is over
     */
    public static Review<Long> review(Match<ClassicPosition, Long, Reply> match) {
        return Coach.review(match, new ClassicSolver(), Classic::advice);
    }

    private static String advice(Turn<ClassicPosition, Long, Reply> turn, Long best) {
        Range possible = turn.before().possible();
        if (!possible.contains(turn.move())) {
            return "Keep track of the smallest and biggest number it can still be, because " + turn.move()
                    + " had already been ruled out.";
        }
        return "Guess near the middle of what is left, so that half the numbers go whatever the answer: for " + possible
                + ", try " + best + ".";
    }

    private record HonestHost(long secret) implements Host<ClassicPosition, Long, Reply> {
        @Override
        public Reply reply(ClassicPosition position, Long guess) {
            return Reply.of(secret, guess);
        }

        @Override
        public long reveal(ClassicPosition position) {
            return secret;
        }
    }
}
