/** The judge command. */
@NullMarked
package dev.guesswork.cli.judge;

import org.jspecify.annotations.NullMarked;
