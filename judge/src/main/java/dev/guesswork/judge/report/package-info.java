/** The results, in each format. */
@NullMarked
package dev.guesswork.judge.report;

import org.jspecify.annotations.NullMarked;
