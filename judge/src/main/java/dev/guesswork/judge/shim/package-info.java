/**
 * What runs inside a student's JVM: it holds the dice, skips pauses, says when the program is about to read, and runs
 * case after case in a {@link dev.guesswork.judge.shim.Worker}.
 *
 * <p>The program's classes are rewritten to call the public members here. Nothing here may use the rest of the judge,
 * and what every run passes through has no lambda or regular expression, since the first of either costs a JVM many
 * milliseconds.
 */
@NullMarked
package dev.guesswork.judge.shim;

import org.jspecify.annotations.NullMarked;
