/** Speed and memory, as ratios within one run. */
@NullMarked
package dev.guesswork.benchmarks;

import org.jspecify.annotations.NullMarked;
