package dev.guesswork.benchmarks;

import java.util.Locale;

/** Prints results the same way under any locale. */
final class Report {
    private Report() {}

    @SuppressWarnings("AnnotateFormatMethod")
    static void line(String format, Object... values) {
        System.out.println(String.format(Locale.ROOT, format, values));
    }
}
