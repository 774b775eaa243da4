package dev.guesswork.core;

import java.util.Collections;
import java.util.Comparator;

/**
 * A host that fixes no secret and never lies. It gives the reply after which a win takes the most guesses to force;
 * among those, the one that leaves the most numbers; among those, the first.
 *
 * @param <P> the game's position
 * @param <M> the game's move
 * @param <R> the game's reply
 */
public final class Adversary<P extends Position<P, M, R>, M, R> implements Host<P, M, R> {
    private final Comparator<P> byDifficulty;

    /**
     * Makes an adversary. Like its solver, it serves one thread.
     *
     * @param solver a solver for the game's rules
     */
    public Adversary(GuessSolver<P, M> solver) {
        byDifficulty = Comparator.comparingInt(solver::guessesToForce).thenComparingLong(Position::count);
    }

    @Override
    public R reply(P position, M move) {
        return Collections.max(
                position.replies(move), Comparator.comparing(reply -> position.after(move, reply), byDifficulty));
    }

    @Override
    public long reveal(P position) {
        return position.numbers().findFirst().orElseThrow();
    }
}
