package dev.guesswork.remainders;

import dev.guesswork.core.Host;
import dev.guesswork.core.Match;
import dev.guesswork.core.Review;
import dev.guesswork.core.Turn;
import dev.guesswork.internal.Checks;
import dev.guesswork.internal.Coach;
import java.util.List;

/**
 * The way into remainders. The player starts with one free clue. A move is a divisor and a guess, and a wrong guess
 * earns the secret's remainder by that divisor.
 *
 * <pre>{@code
 * Move move = Remainders.checkio(List.of(new Clue(1, 5), new Clue(1, 2)));
 * }</pre>
 */
public final class Remainders {
    private Remainders() {}

    /**
     * {@return a best move under the standard rules, from the clues alone} See {@link RemaindersSolver#recall}.
     *
     * @param attempts the clues, oldest first, starting with the free one
     * @throws IllegalArgumentException if there is no clue, or no number fits them all
     */
    public static Move checkio(List<Clue> attempts) {
        RemaindersSolver solver = new RemaindersSolver(RemaindersRules.standard());
        return solver.best(solver.recall(attempts));
    }

    /**
     * {@return an honest host}
     *
     * @param rules the rules
     * @param secret a number in their range
     */
    public static Host<RemaindersPosition, Move, Answer> host(RemaindersRules rules, long secret) {
        Checks.secret(rules.range(), secret);
        return new HonestHost(secret);
    }

    /**
     * {@return the coach's view of a match}
     *
     * @param match a match that is over
     * @param solver a solver for its rules
     */
    public static Review<Move> review(Match<RemaindersPosition, Move, Answer> match, RemaindersSolver solver) {
        return Coach.review(match, solver, Remainders::advice);
    }

    private static String advice(Turn<RemaindersPosition, Move, Answer> turn, Move best) {
        RemaindersPosition position = turn.before();
        Move move = turn.move();
        int groups = groups(position, move.divisor());
        if (groups < groups(position, best.divisor())) {
            return "Pick a divisor that sorts the numbers into many small groups: with " + position.count()
                    + " left, dividing by " + best.divisor() + " makes " + groups(position, best.divisor())
                    + " groups, and dividing by " + move.divisor() + " only " + groups + ".";
        }
        if (!position.contains(move.guess())) {
            return "Only guess numbers that fit every clue, because " + move.guess() + " had already been ruled out.";
        }
        return "Keep the groups that your divisor makes even, and guess a number from the biggest one, such as "
                + best.guess() + " with divisor " + best.divisor() + ".";
    }

    private static int groups(RemaindersPosition position, int divisor) {
        return (int) position.numbers()
                .map(number -> Math.floorMod(number, divisor))
                .distinct()
                .count();
    }

    private record HonestHost(long secret) implements Host<RemaindersPosition, Move, Answer> {
        @Override
        public Answer reply(RemaindersPosition position, Move move) {
            return move.guess() == secret ? Answer.Win.CORRECT : Clue.of(secret, move.divisor());
        }

        @Override
        public long reveal(RemaindersPosition position) {
            return secret;
        }
    }
}
