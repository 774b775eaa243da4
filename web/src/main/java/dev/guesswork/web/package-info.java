/** The server behind {@code guesswork serve}: one page and one JSON route. */
@NullMarked
package dev.guesswork.web;

import org.jspecify.annotations.NullMarked;
