/** Playing against a program that speaks in its own words, which must first be learnt. */
@NullMarked
package dev.guesswork.judge.play.host;

import org.jspecify.annotations.NullMarked;
