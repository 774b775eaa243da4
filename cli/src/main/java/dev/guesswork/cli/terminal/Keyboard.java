package dev.guesswork.cli.terminal;

import java.util.Optional;

/** Where typed lines come from. */
interface Keyboard {
    /** Longer lines are cut to one more than this, so that they can be refused without being kept. */
    int LONGEST_LINE = 1000;

    /** The next line, or nothing at the end of input. */
    Optional<String> readLine(String prompt);

    /** The columns to wrap text at. */
    int width();
}
