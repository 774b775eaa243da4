package dev.guesswork.web;

import static org.junit.jupiter.api.Assumptions.abort;

import java.io.File;
import java.util.Arrays;

/** Finds a program, or skips the test and says why. CI allows no skip. */
final class Tools {
    private Tools() {}

    /** The first of the names that is on the PATH. */
    static File need(String... names) {
        return Arrays.stream(names)
                .flatMap(name -> Arrays.stream(System.getenv("PATH").split(File.pathSeparator, -1))
                        .map(folder -> new File(folder, name)))
                .filter(File::canExecute)
                .findFirst()
                .orElseGet(() -> skip(names[0] + " is not on the PATH."));
    }

    private static File skip(String reason) {
        if (Boolean.getBoolean("guesswork.requireTools")) {
            throw new AssertionError("The browser tests must run, but " + reason);
        }
        // Maven counts skipped tests, but does not say why.
        System.err.println("Skipping browser tests: " + reason);
        return abort(reason);
    }
}
