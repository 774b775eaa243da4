/** Where reports go: to a stream, to a file that is always whole, and to each student. */
@NullMarked
package dev.guesswork.judge.report.delivery;

import org.jspecify.annotations.NullMarked;
