/** Learns and plays a program that guesses a person's number in its own words. */
@NullMarked
package dev.guesswork.judge.play.reverse;

import org.jspecify.annotations.NullMarked;
