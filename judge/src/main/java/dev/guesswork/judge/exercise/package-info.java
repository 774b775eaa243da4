/** The tasks that people write programs for. Each one joins its cases, a protocol and checks. */
@NullMarked
package dev.guesswork.judge.exercise;

import org.jspecify.annotations.NullMarked;
