package dev.guesswork.core;

/**
 * The side that knows the secret and answers moves. The position tells it all that has happened, so one host can serve
 * any number of matches.
 *
 * @param <P> the game's position
 * @param <M> the game's move
 * @param <R> the game's reply
 */
public interface Host<P, M, R> {
    /**
     * {@return the reply to a move}
     *
     * @param position a position that this host's replies led to
     * @param move a legal move
     */
    R reply(P position, M move);

    /**
     * {@return the secret as it stands, which fits every reply so far}
     *
     * @param position a position that this host's replies led to
     */
    long reveal(P position);
}
