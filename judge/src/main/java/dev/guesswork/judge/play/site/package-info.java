/** Classic as each website sets it. */
@NullMarked
package dev.guesswork.judge.play.site;

import org.jspecify.annotations.NullMarked;
