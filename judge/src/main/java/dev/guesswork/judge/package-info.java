/** Judges programs. Each step that a submission passes through has a package: find, build, launch, play, check, report. */
@NullMarked
package dev.guesswork.judge;

import org.jspecify.annotations.NullMarked;
