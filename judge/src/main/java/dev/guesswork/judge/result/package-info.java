/** What the steps find out, as values. All the text in them is safe to show. */
@NullMarked
package dev.guesswork.judge.result;

import org.jspecify.annotations.NullMarked;
