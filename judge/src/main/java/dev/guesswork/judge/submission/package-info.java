/** Finding each student's files in a folder or a zip. */
@NullMarked
package dev.guesswork.judge.submission;

import org.jspecify.annotations.NullMarked;
