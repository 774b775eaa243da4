package dev.guesswork.core;

/**
 * Knows the exact value of any move. A move is a best move when its value equals the position's. A solver remembers
 * what it has worked out, so keep it for as long as the rules stay the same, and use it from one thread at a time.
 *
 * @param <P> the game's position
 * @param <M> the game's move
 * @param <V> what a move is worth: an {@link Effort}, or a duel's chance of winning
 */
public interface Solver<P, M, V extends Comparable<V>> {
    /**
     * {@return a best move; ties break in a fixed order}
     *
     * @param position a position that is not over
     */
    M best(P position);

    /**
     * {@return what a move is worth when best play follows it}
     *
     * @param position a position that is not over
     * @param move a legal move
     */
    V value(P position, M move);

    /**
     * {@return what best play achieves from a position}
     *
     * @param position a position that is not over
     */
    default V value(P position) {
        return value(position, best(position));
    }
}
