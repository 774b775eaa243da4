package dev.guesswork.duel;

import dev.guesswork.core.Range;
import dev.guesswork.core.Reply;

/**
 * All that a {@link Referee} knows about one turn.
 *
 * @param player who guessed
 * @param guess the guess
 * @param reply what the player heard
 * @param wasValid whether the guess was inside the valid range
 * @param valid the valid range after the reply
 * @param shifted whether the secret was moved away from the guess
 * @param secret the secret after the turn
 */
public record Ruling(
        Player player, long guess, Reply reply, boolean wasValid, Range valid, boolean shifted, long secret) {}
