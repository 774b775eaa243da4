/** The third step: from a program to a conversation with one run of it, under limits. */
@NullMarked
package dev.guesswork.judge.launch;

import org.jspecify.annotations.NullMarked;
