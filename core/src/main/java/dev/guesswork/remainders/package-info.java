/** Remainders: each wrong guess earns the secret's remainder by a divisor of the player's choice. */
@NullMarked
package dev.guesswork.remainders;

import org.jspecify.annotations.NullMarked;
