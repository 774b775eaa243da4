package dev.guesswork.judge.result;

/**
 * What to say of a check that has no fault.
 *
 * @param caveat for the teacher alone: what the check left to chance, or empty
 */
public record Note(String text, String caveat) {
    public static final Note NONE = of("");

    public static Note of(String text) {
        return new Note(text, "");
    }

    public static Note blockedBy(String check) {
        return of("It cannot be seen until the check \"" + check + "\" passes.");
    }

    @Override
    public String toString() {
        return caveat.isEmpty() ? text : text + " " + caveat;
    }
}
