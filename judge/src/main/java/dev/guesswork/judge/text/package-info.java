/** Text from outside: reading it however it was saved, and showing it so that it stays text. */
@NullMarked
package dev.guesswork.judge.text;

import org.jspecify.annotations.NullMarked;
