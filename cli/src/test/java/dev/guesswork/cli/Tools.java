package dev.guesswork.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.abort;

import java.io.File;
import java.util.Arrays;
import java.util.Map;

/** Skips a test, and says why, when a program that it needs is missing. CI allows no skip. */
final class Tools {
    private static final Map<String, String> BY_EXTENSION =
            Map.of("py", "python3", "sh", "python3", "js", "node", "c", "gcc", "cc", "g++", "cpp", "g++");

    private Tools() {}

    static void need(String... programs) {
        for (String program : programs) {
            assume(
                    Arrays.stream(System.getenv("PATH").split(File.pathSeparator, -1))
                            .anyMatch(folder -> new File(folder, program).canExecute()),
                    program + " is not installed");
        }
    }

    /** Needs whatever judges a file, and Linux, where all the verdicts can be told apart. */
    static void needFor(Object file) {
        assume(new File("/proc/self").exists(), "this is not Linux");
        String tool = BY_EXTENSION.get(file.toString().replaceAll("(?s).*\\.", ""));
        if (tool != null) {
            need(tool);
        }
    }

    private static void assume(boolean holds, String otherwise) {
        if (!holds) {
            assertThat(Boolean.getBoolean("guesswork.requireTools"))
                    .as(otherwise)
                    .isFalse();
            System.out.println("Skipping a test, because " + otherwise + ".");
            abort(otherwise);
        }
    }
}
