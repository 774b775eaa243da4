/** Classic: the host says whether the secret is higher or lower than each guess. */
@NullMarked
package dev.guesswork.classic;

import org.jspecify.annotations.NullMarked;
