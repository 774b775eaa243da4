package dev.guesswork.core;

/**
 * A solver for a game of one player, whose aim is to need few guesses.
 *
 * @param <P> the game's position
 * @param <M> the game's move
 */
public interface GuessSolver<P, M> extends Solver<P, M, Effort> {
    /**
     * {@return the fewest guesses within which a win can be forced, whatever the secret; 0 after a win} This can be
     * less than best play's worst case, because best play puts the average first.
     *
     * @param position any position
     */
    int guessesToForce(P position);
}
