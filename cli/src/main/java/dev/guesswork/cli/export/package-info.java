/** The export command. */
@NullMarked
package dev.guesswork.cli.export;

import org.jspecify.annotations.NullMarked;
