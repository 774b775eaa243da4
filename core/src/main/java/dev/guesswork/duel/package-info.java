/** Duel: Tom and Jerry guess in turn, and the referee is rigged against Jerry. */
@NullMarked
package dev.guesswork.duel;

import org.jspecify.annotations.NullMarked;
