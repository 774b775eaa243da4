package dev.guesswork.replay;

import java.util.List;

/**
 * One game, set up from its {@link Settings}. An adapter and its solver live for one request, so threads share nothing
 * and no memo outlasts its answer. Each adapter's limits keep that work small.
 */
interface Adapter {
    /** Plays the player's moves from the start, with any that the computer makes between them. */
    View play(List<String> moves);
}
