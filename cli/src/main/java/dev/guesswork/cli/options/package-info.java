/** Flags and notations that several commands share. */
@NullMarked
package dev.guesswork.cli.options;

import org.jspecify.annotations.NullMarked;
