/** The referee command, and the duel game file. */
@NullMarked
package dev.guesswork.cli.referee;

import org.jspecify.annotations.NullMarked;
