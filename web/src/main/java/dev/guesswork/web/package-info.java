/** The server behind {@code guesswork serve}: one page, one JSON route, and an adapter for each game. */
@NullMarked
package dev.guesswork.web;

import org.jspecify.annotations.NullMarked;
