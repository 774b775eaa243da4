/** The class page. Its templates, style and script are resources of this package. */
@NullMarked
package dev.guesswork.judge.report.page;

import org.jspecify.annotations.NullMarked;
