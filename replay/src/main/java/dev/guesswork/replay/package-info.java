/** Replays a whole game from its settings and moves, with an adapter for each game. It uses no reflection. */
@NullMarked
package dev.guesswork.replay;

import org.jspecify.annotations.NullMarked;
