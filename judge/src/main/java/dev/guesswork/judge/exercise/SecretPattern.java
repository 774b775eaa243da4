package dev.guesswork.judge.exercise;

import dev.guesswork.core.Range;
import dev.guesswork.judge.text.Text;
import java.util.List;

/** Says what some failing secrets share. */
final class SecretPattern {
    private static final int MOST_LISTED = 8;
    private static final int FEWEST_FOR_A_RULE = 4;

    private SecretPattern() {}

    /** Both lists are sorted, and {@code failed} is a part of {@code played}. */
    static String describe(List<Long> failed, List<Long> played, Range range) {
        long first = failed.get(0);
        long last = failed.get(failed.size() - 1);
        if (failed.size() > 2 && played.indexOf(last) - played.indexOf(first) + 1 == failed.size()) {
            return "every secret played from " + first + " to " + last + end(first, last, range);
        }
        for (int divisor = 2; divisor <= 10 && failed.size() >= FEWEST_FOR_A_RULE; divisor++) {
            int by = divisor;
            int remainder = Math.floorMod(first, by);
            if (played.stream()
                    .filter(secret -> Math.floorMod(secret, by) == remainder)
                    .toList()
                    .equals(failed)) {
                return by == 2
                        ? "every " + (remainder == 0 ? "even" : "odd") + " secret"
                        : "every secret with remainder " + remainder + " by " + by;
            }
        }
        if (failed.size() == 1) {
            return "the secret " + first + end(first, last, range);
        }
        List<String> runs = Text.runs(failed);
        return runs.size() <= MOST_LISTED
                ? "the secrets " + Text.list(runs, "and", MOST_LISTED)
                : Text.count(failed.size(), "secret") + " between " + first + " and " + last + ", the first being "
                        + Text.list(failed.subList(0, 3), "and", 3);
    }

    private static String end(long first, long last, Range range) {
        if ((first == range.min()) == (last == range.max())) {
            return "";
        }
        return " (the " + (first == range.min() ? "bottom" : "top") + " end of the range)";
    }
}
