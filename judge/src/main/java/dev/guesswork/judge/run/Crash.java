package dev.guesswork.judge.run;

import dev.guesswork.judge.text.Text;
import java.util.List;
import java.util.Map;

/** Puts a bad exit into words. */
final class Crash {
    /** Java and shells report a death by signal as 128 plus its number. */
    private static final Map<Integer, String> SIGNALS = Map.of(
            132, "an illegal instruction (SIGILL)",
            134, "an abort (SIGABRT), as from a failed assertion or an uncaught exception",
            136, "an arithmetic error (SIGFPE), such as a division by zero",
            137, "a kill signal (SIGKILL)",
            139,
                    "a segmentation fault (SIGSEGV): look for a bad pointer or index, a missing & in scanf, or a missing return");

    private Crash() {}

    static boolean ranOutOfHeap(String errors) {
        return errors.contains("java.lang.OutOfMemoryError") || errors.contains("JavaScript heap out of memory");
    }

    static Failure of(int exitCode, String errors) {
        String how = SIGNALS.containsKey(exitCode)
                ? "The program crashed with " + SIGNALS.get(exitCode) + "."
                : "The program ended with exit code " + exitCode
                        + ", and only 0 means success. Check what main returns (void main returns anything) and what exit is given.";
        List<String> named = errors.lines()
                .filter(line -> line.matches("(Exception in thread .*|[\\w.]*(Error|Exception)\\b.*)"))
                .toList();
        return new Failure(
                Verdict.RTE,
                named.isEmpty()
                        ? how
                        : "The program crashed with \"" + Text.shortened(named.get(named.size() - 1), 200) + "\".");
    }
}
