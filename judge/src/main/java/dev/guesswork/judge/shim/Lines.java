package dev.guesswork.judge.shim;

import java.io.IOError;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/** Stand-ins for Java 25's {@code IO.readln}, which would hold on to the first case's input for ever. */
public final class Lines {
    private Lines() {}

    @Replaces("java.lang.IO")
    public static @Nullable String readln() {
        try {
            return Run.current().lines().readLine();
        } catch (IOException e) {
            throw new IOError(e);
        }
    }

    @Replaces("java.lang.IO")
    public static @Nullable String readln(@Nullable String prompt) {
        System.out.print(prompt);
        System.out.flush();
        return readln();
    }
}
