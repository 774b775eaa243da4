/** The first step: from a download to students and their files. */
@NullMarked
package dev.guesswork.judge.find;

import org.jspecify.annotations.NullMarked;
