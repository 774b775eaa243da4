package dev.guesswork.replay;

import java.math.BigInteger;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;

/** Reads the text that players send, and refuses it in their own words. */
public final class Input {
    /** Within it every number, and every count of numbers, is exact in JavaScript. */
    private static final BigInteger LIMIT = BigInteger.TEN.pow(15);

    private static final Pattern WHOLE = Pattern.compile("[+-]?[0-9]+");
    private static final int LONGEST_QUOTE = 40;

    private Input() {}

    static long number(String text) {
        if (!WHOLE.matcher(text).matches()) {
            throw new IllegalArgumentException(
                    (text.isEmpty() ? "A number is missing" : quote(text) + " is not a whole number")
                            + ". Use digits only, such as 42.");
        }
        if (text.length() > LONGEST_QUOTE || new BigInteger(text).abs().compareTo(LIMIT) > 0) {
            throw new IllegalArgumentException(
                    quote(text) + " is past the limit in the browser, where numbers go from -10^15 to 10^15.");
        }
        return Long.parseLong(text);
    }

    /** {@code what} completes "is not ...", as in "an allowed divisor". */
    static int number(String text, String what, int min, int max) {
        long number = number(text);
        if (number < min || number > max) {
            throw new IllegalArgumentException(
                    number + " is not " + what + ". Choose one from " + min + " to " + max + ".");
        }
        return (int) number;
    }

    /** {@code what} completes "is not ...", as in "a game". */
    static String word(String text, String what, List<String> words) {
        String word = text.toLowerCase(Locale.ROOT);
        if (!words.contains(word)) {
            String allButLast = String.join(", ", words.subList(0, words.size() - 1));
            throw new IllegalArgumentException(quote(text) + " is not " + what + ". Choose " + allButLast + " or "
                    + words.get(words.size() - 1) + ".");
        }
        return word;
    }

    static <E extends Enum<E>> E constant(String text, String what, Class<E> type) {
        List<String> words = Arrays.stream(type.getEnumConstants())
                .map(constant -> constant.name().toLowerCase(Locale.ROOT))
                .toList();
        return type.getEnumConstants()[words.indexOf(word(text, what, words))];
    }

    /** Text as a refusal quotes it, cut short if it is long. */
    public static String quote(String text) {
        boolean fits = text.codePointCount(0, text.length()) <= LONGEST_QUOTE;
        return '"' + (fits ? text : text.substring(0, text.offsetByCodePoints(0, LONGEST_QUOTE)) + "...") + '"';
    }

    static String grouped(long count) {
        return String.format(Locale.ROOT, "%,d", count);
    }
}
