/** Fills the marks into the sheet that a teacher downloaded from a course system. */
@NullMarked
package dev.guesswork.judge.report.gradebook;

import org.jspecify.annotations.NullMarked;
