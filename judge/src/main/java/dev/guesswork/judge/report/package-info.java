/** The results, in four formats. */
@NullMarked
package dev.guesswork.judge.report;

import org.jspecify.annotations.NullMarked;
