package dev.guesswork.internal;

import dev.guesswork.core.GuessSolver;
import dev.guesswork.core.Position;
import dev.guesswork.core.Solver;
import java.util.function.Function;

/**
 * Best play against the adversary. A move is worth the guesses, itself included, that the adversary can then force.
 *
 * @param forcing gives a move that leaves the adversary the fewest
 */
public record ForcingSolver<P extends Position<P, M, R>, M, R>(GuessSolver<P, M> solver, Function<P, M> forcing)
        implements Solver<P, M, Integer> {
    /** The move that is best on average too, if there is a choice. */
    @Override
    public M best(P position) {
        M usual = solver.best(position);
        return value(position, usual) == solver.guessesToForce(position) ? usual : forcing.apply(position);
    }

    @Override
    public Integer value(P position, M move) {
        int longest = 0;
        for (R reply : position.replies(move)) {
            longest = Math.max(longest, solver.guessesToForce(position.after(move, reply)));
        }
        return 1 + longest;
    }
}
