/** Reading from and writing to a terminal or a pipe. */
@NullMarked
package dev.guesswork.cli.terminal;

import org.jspecify.annotations.NullMarked;
