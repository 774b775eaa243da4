/** The guesswork command: its entry point and its list of commands. */
@NullMarked
package dev.guesswork.cli;

import org.jspecify.annotations.NullMarked;
