/** Starting, limiting and ending people's programs. */
@NullMarked
package dev.guesswork.judge.run;

import org.jspecify.annotations.NullMarked;
