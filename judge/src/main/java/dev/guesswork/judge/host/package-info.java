/** The host exercise, in which the judge guesses and must first learn the program's words. */
@NullMarked
package dev.guesswork.judge.host;

import org.jspecify.annotations.NullMarked;
