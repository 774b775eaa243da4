package dev.guesswork.core;

import java.math.BigDecimal;
import java.util.List;

/**
 * The coach's view of one player's game. A move is judged by what was known when it was made, never by how it turned
 * out, so skill and luck are told apart.
 *
 * @param steps the player's moves, oldest first
 * @param skill a sentence on how good the moves were
 * @param luck a sentence on what chance added
 * @param par a sentence on what best play achieves from the same start
 * @param advice a sentence to take into the next game
 * @param <M> the game's move
 */
public record Review<M>(List<Step<M>> steps, String skill, String luck, String par, String advice) {
    /**
     * Keeps its own copy of the steps.
     *
     * @param steps the player's moves
     * @param skill the sentence on skill
     * @param luck the sentence on luck
     * @param par the sentence on par
     * @param advice the sentence of advice
     */
    public Review {
        steps = List.copyOf(steps);
    }

    /**
     * One move beside a best move.
     *
     * @param turn the turn's number in the match, from 1
     * @param numbersLeft the numbers that were possible before the move
     * @param move the move made
     * @param best a best move: the move made, if it was one
     * @param cost what the difference cost: guesses on average, guesses that an {@link Adversary} can force or, in a
     *     duel, a chance of winning from 0 to 1. It is 0 for a best move, and for one with the best average that only
     *     has a longer worst case
     * @param <M> the game's move
     */
    public record Step<M>(int turn, long numbersLeft, M move, M best, BigDecimal cost) {
        /** {@return whether no move was better} */
        public boolean isBest() {
            return move.equals(best);
        }
    }
}
