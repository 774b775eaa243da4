package dev.guesswork.cli.terminal;

/** The few styles in use, by meaning. Each only repeats what the words already say. */
public enum Colour {
    HEADING(1),
    ASIDE(2),
    BAD(31),
    GOOD(32),
    NOTICE(33),
    LOWER(35),
    HIGHER(36);

    private final int code;

    Colour(int code) {
        this.code = code;
    }

    String around(String text) {
        return "\033[" + code + "m" + text + "\033[0m";
    }
}
