package dev.guesswork.core;

/**
 * One move and its reply.
 *
 * @param before what the players knew when the move was made
 * @param move the move
 * @param reply its reply
 * @param <P> the game's position
 * @param <M> the game's move
 * @param <R> the game's reply
 */
public record Turn<P extends Position<P, M, R>, M, R>(P before, M move, R reply) {
    /** {@return what the players knew after the reply} */
    public P after() {
        return before.after(move, reply);
    }
}
