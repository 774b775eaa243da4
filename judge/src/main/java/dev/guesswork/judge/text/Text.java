package dev.guesswork.judge.text;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** Words for messages. */
public final class Text {
    private static final int LONGEST_QUOTE = 60;

    private Text() {}

    /** Spells out each character that a terminal would obey or hide, or that XML forbids. Line ends and tabs stay. */
    public static String printableLines(String text) {
        StringBuilder safe = new StringBuilder();
        text.replace("\r\n", "\n").codePoints().forEach(point -> {
            if (point == '\n' || point == '\t' || isVisible(point)) {
                safe.appendCodePoint(point);
            } else {
                safe.append(String.format(Locale.ROOT, point <= 0xff ? "\\x%02x" : "\\u%04x", point));
            }
        });
        return safe.toString();
    }

    /** As {@link #printableLines}, but on one line. */
    public static String printable(String text) {
        return printableLines(text).replace("\n", "\\n").replace("\t", "\\t");
    }

    /** Printable, and cut to about {@code length} characters. */
    public static String shortened(String text, int length) {
        String safe = printable(text.substring(0, Math.min(text.length(), 2 * length + 2)));
        return safe.codePointCount(0, safe.length()) <= length
                ? safe
                : safe.substring(0, safe.offsetByCodePoints(0, length)) + "...";
    }

    /** Printable, short, and in quotes. */
    public static String quote(String text) {
        return '"' + shortened(text, LONGEST_QUOTE) + '"';
    }

    /** "1 guess", "2 guesses", "1,000 games". */
    public static String count(long count, String noun) {
        return grouped(count) + " " + noun + (count == 1 ? "" : noun.endsWith("s") ? "es" : "s");
    }

    /** A whole number with commas between its thousands. It is for amounts; secrets and guesses are shown as typed. */
    public static String grouped(Number number) {
        StringBuilder digits = new StringBuilder(number.toString());
        for (int at = digits.length() - 3; at > 0; at -= 3) {
            digits.insert(at, ',');
        }
        return digits.toString();
    }

    /** "a, b and c", with at most {@code most} items before "and 7 more". */
    public static String list(List<?> items, String conjunction, int most) {
        List<String> words = items.stream().limit(most).map(Object::toString).toList();
        if (items.size() > most) {
            return String.join(", ", words) + " " + conjunction + " " + grouped(items.size() - most) + " more";
        }
        int last = words.size() - 1;
        return last < 1
                ? String.join("", words)
                : String.join(", ", words.subList(0, last)) + " " + conjunction + " " + words.get(last);
    }

    /** Sorted numbers, with each run of three or more as one item such as "4 to 9". */
    public static List<String> runs(List<Long> numbers) {
        List<String> runs = new ArrayList<>();
        for (int from = 0, to = 0; from < numbers.size(); from = ++to) {
            while (to + 1 < numbers.size() && numbers.get(to + 1) == numbers.get(to) + 1) {
                to++;
            }
            if (to - from < 2) {
                to = from;
            }
            runs.add(numbers.get(from) + (to == from ? "" : " to " + numbers.get(to)));
        }
        return runs;
    }

    private static boolean isVisible(int point) {
        return switch (Character.getType(point)) {
            case Character.CONTROL,
                    Character.FORMAT,
                    Character.SURROGATE,
                    Character.LINE_SEPARATOR,
                    Character.PARAGRAPH_SEPARATOR -> false;
            default -> point != 0xfffe && point != 0xffff;
        };
    }
}
