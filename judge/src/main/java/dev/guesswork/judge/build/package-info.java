/** The second step: from a student's files to a program that can be started. */
@NullMarked
package dev.guesswork.judge.build;

import org.jspecify.annotations.NullMarked;
