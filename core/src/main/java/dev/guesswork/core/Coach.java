package dev.guesswork.core;

/**
 * Gives hints and reviews by one measure of a move, so that the two always agree. Each game's entry class makes one.
 *
 * @param <P> the game's position
 * @param <M> the game's move
 * @param <R> the game's reply
 */
public interface Coach<P extends Position<P, M, R>, M, R> {
    /** {@return the solver whose best moves this coach finds no fault with} */
    Solver<P, M, ?> solver();

    /**
     * {@return the coach's view of a match}
     *
     * @param match a match that is over
     */
    Scorecard<M> score(Match<P, M, R> match);
}
