/** The hint command, and each game's way to write a history. */
@NullMarked
package dev.guesswork.cli.hint;

import org.jspecify.annotations.NullMarked;
