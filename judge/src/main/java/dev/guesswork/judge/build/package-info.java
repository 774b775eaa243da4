/** Turning source files into commands, one class per language. */
@NullMarked
package dev.guesswork.judge.build;

import org.jspecify.annotations.NullMarked;
