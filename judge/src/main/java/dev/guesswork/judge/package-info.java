/** Judges programs: builds each, plays an exercise's cases against it, and sums up. */
@NullMarked
package dev.guesswork.judge;

import org.jspecify.annotations.NullMarked;
