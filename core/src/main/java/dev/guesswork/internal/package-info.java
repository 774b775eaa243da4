/** Code that the games share and the module does not export. */
@NullMarked
package dev.guesswork.internal;

import org.jspecify.annotations.NullMarked;
