/** The fourth step: from a conversation to a record of what happened. It finds no fault and words nothing. */
@NullMarked
package dev.guesswork.judge.play;

import org.jspecify.annotations.NullMarked;
