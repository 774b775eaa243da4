package dev.guesswork.duel;

import dev.guesswork.core.Host;
import dev.guesswork.core.Reply;

/** Answers a duel's guesses. It stores only the starting secret, because the position shows where that has gone. */
record DuelHost(long start) implements Host<DuelPosition, Long, Reply> {
    @Override
    public Reply reply(DuelPosition position, Long guess) {
        long secret = reveal(position);
        return guess == secret ? position.replyToHit(guess) : Reply.of(secret, guess);
    }

    /** A moved secret lands on the end of the valid range nearest its start, and from then on moves with that end. */
    @Override
    public long reveal(DuelPosition position) {
        return Math.max(position.valid().min(), Math.min(start, position.valid().max()));
    }
}
