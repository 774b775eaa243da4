/** What every game is made of: a position, a host, a match and a solver. */
@NullMarked
package dev.guesswork.core;

import org.jspecify.annotations.NullMarked;
