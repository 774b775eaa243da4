/** The checks of a program that thinks of the number, one in each file. */
@NullMarked
package dev.guesswork.judge.check.host;

import org.jspecify.annotations.NullMarked;
