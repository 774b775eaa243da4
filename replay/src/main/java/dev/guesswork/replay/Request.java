package dev.guesswork.replay;

import java.util.List;
import java.util.Map;

/** A whole game as a client sends it. Every value is text, because links and form fields hold nothing else. */
public record Request(Map<String, String> settings, List<String> moves) {
    static final int MOST_MOVES = 1000;

    public Request {
        if (moves.size() > MOST_MOVES) {
            throw new IllegalArgumentException(
                    "A game here can have at most " + Input.grouped(MOST_MOVES) + " moves. Start a new one.");
        }
    }
}
