package dev.guesswork.core;

import java.util.List;
import java.util.Optional;
import java.util.stream.LongStream;

/**
 * What the players know at one moment of a game. It is immutable and never holds the secret.
 *
 * @param <P> the game's position
 * @param <M> the game's move
 * @param <R> the game's reply
 */
public interface Position<P extends Position<P, M, R>, M, R> {
    /** {@return how many numbers are still possible, which is at least one} */
    long count();

    /** {@return the numbers still possible, smallest first, produced only as they are asked for} */
    LongStream numbers();

    /** {@return whether the secret has been guessed} */
    boolean isOver();

    /**
     * {@return why a move is illegal here, in plain words, or nothing if it is legal}
     *
     * @param move any move
     */
    Optional<String> objection(M move);

    /**
     * {@return the replies that a move could still earn, in a fixed order}
     *
     * @param move a legal move
     * @throws IllegalArgumentException if the move is illegal
     */
    List<R> replies(M move);

    /**
     * {@return what the players know after a move and its reply}
     *
     * @param move a legal move
     * @param reply one of its {@link #replies}
     * @throws IllegalArgumentException if the move is illegal or the reply impossible
     */
    P after(M move, R reply);
}
