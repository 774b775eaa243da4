package dev.guesswork.core;

import dev.guesswork.internal.Checks;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.OptionalInt;

/**
 * One game in progress: a start position and the turns played since. A host supplies each reply, or the caller records
 * it. A refused move changes nothing. A match serves one thread.
 *
 * <pre>{@code
 * var rules = ClassicRules.standard();
 * var match = rules.newMatch();
 * match.play(50L, Classic.host(rules, 67)); // HIGHER
 * match.position().count();                 // 50
 * }</pre>
 *
 * @param <P> the game's position
 * @param <M> the game's move
 * @param <R> the game's reply
 */
public final class Match<P extends Position<P, M, R>, M, R> {
    private final P start;
    private final OptionalInt limit;
    private final List<Turn<P, M, R>> turns = new ArrayList<>();
    private P position;

    /**
     * Starts a match that goes on until the secret is guessed.
     *
     * @param start what the players know at first
     */
    public Match(P start) {
        this(start, OptionalInt.empty());
    }

    /**
     * Starts a match that may also end by running out of guesses.
     *
     * @param start what the players know at first
     * @param limit the most guesses allowed, if there is a limit
     */
    public Match(P start, OptionalInt limit) {
        limit.ifPresent(Checks::guessLimit);
        this.start = start;
        this.limit = limit;
        this.position = start;
    }

    /** {@return what the players knew at first} */
    public P start() {
        return start;
    }

    /** {@return what the players know now} */
    public P position() {
        return position;
    }

    /** {@return a read-only view of the turns, oldest first} */
    public List<Turn<P, M, R>> turns() {
        return Collections.unmodifiableList(turns);
    }

    /** {@return the guesses that remain, if there is a limit} */
    public OptionalInt guessesLeft() {
        return limit.isPresent() ? OptionalInt.of(limit.getAsInt() - turns.size()) : limit;
    }

    /** {@return whether the secret has been guessed} */
    public boolean isWon() {
        return position.isOver();
    }

    /** {@return whether the secret has been guessed or the guesses have run out} */
    public boolean isOver() {
        return isWon() || guessesLeft().orElse(1) == 0;
    }

    /**
     * Makes a move and has a host answer it.
     *
     * @param move the move
     * @param host who answers
     * @return the reply
     * @throws IllegalArgumentException if the move is illegal, as every move is once the match is over
     */
    public R play(M move, Host<P, M, R> host) {
        Checks.refuse(position.objection(move));
        R reply = host.reply(position, move);
        record(move, reply);
        return reply;
    }

    /**
     * Adds a move that was answered elsewhere.
     *
     * @param move the move
     * @param reply its reply
     * @throws IllegalArgumentException if the match is over, the move illegal or the reply impossible
     */
    public void record(M move, R reply) {
        if (isOver()) {
            throw new IllegalArgumentException(Checks.GAME_OVER);
        }
        P next = position.after(move, reply);
        turns.add(new Turn<>(position, move, reply));
        position = next;
    }

    /**
     * Plays a solver's best moves until the match is over.
     *
     * @param solver who moves, for both sides of a duel
     * @param host who answers
     * @return this match
     */
    public Match<P, M, R> playOut(Solver<P, M, ?> solver, Host<P, M, R> host) {
        while (!isOver()) {
            play(solver.best(position), host);
        }
        return this;
    }
}
