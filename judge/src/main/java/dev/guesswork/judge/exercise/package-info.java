/** What the judge says to a program, and what it expects back. */
@NullMarked
package dev.guesswork.judge.exercise;

import org.jspecify.annotations.NullMarked;
