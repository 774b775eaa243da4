/** The solve command, and each game's solution in four formats. */
@NullMarked
package dev.guesswork.cli.solve;

import org.jspecify.annotations.NullMarked;
