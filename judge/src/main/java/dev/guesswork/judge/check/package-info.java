/** The fifth step: from records to faults. These are pure functions. */
@NullMarked
package dev.guesswork.judge.check;

import org.jspecify.annotations.NullMarked;
