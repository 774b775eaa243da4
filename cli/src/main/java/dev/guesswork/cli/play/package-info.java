/** The play command, and a dialogue for each game. */
@NullMarked
package dev.guesswork.cli.play;

import org.jspecify.annotations.NullMarked;
