package dev.guesswork.internal;

/** Amounts, as messages word them. */
public final class Words {
    private Words() {}

    /** "1 guess", "2 guesses", "1,000 games". */
    public static String count(long count, String noun) {
        return grouped(count) + " " + noun + (count == 1 ? "" : noun.endsWith("s") ? "es" : "s");
    }

    public static String grouped(long count) {
        StringBuilder digits = new StringBuilder(Long.toString(count));
        for (int at = digits.length() - 3; at > 0; at -= 3) {
            digits.insert(at, ',');
        }
        return digits.toString();
    }
}
