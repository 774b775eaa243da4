package dev.guesswork.judge.shim;

import java.io.PrintStream;
import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Prints stack traces as plain {@code java} would: with no frame of the shim's, and none below {@code main}. */
public final class Traces implements Thread.UncaughtExceptionHandler {
    /** Starts the name of each method that is added to a program's class. */
    public static final String ADDED_METHOD = "guesswork$";

    Traces() {}

    @Override
    public void uncaughtException(Thread thread, Throwable thrown) {
        System.err.print("Exception in thread \"" + thread.getName() + "\" ");
        printStackTrace(thrown, System.err);
    }

    @Replaces("java.lang.Throwable")
    public static void printStackTrace(Throwable thrown) {
        tidied(thrown).printStackTrace();
    }

    @Replaces("java.lang.Throwable")
    public static void printStackTrace(Throwable thrown, PrintStream stream) {
        tidied(thrown).printStackTrace(stream);
    }

    @Replaces("java.lang.Throwable")
    public static void printStackTrace(Throwable thrown, PrintWriter writer) {
        tidied(thrown).printStackTrace(writer);
    }

    private static Throwable tidied(Throwable thrown) {
        tidy(thrown, Collections.newSetFromMap(new IdentityHashMap<>()));
        return thrown;
    }

    private static void tidy(@Nullable Throwable thrown, Set<Throwable> seen) {
        if (thrown != null && seen.add(thrown)) {
            thrown.setStackTrace(plain(thrown.getStackTrace()));
            tidy(thrown.getCause(), seen);
            for (Throwable suppressed : thrown.getSuppressed()) {
                tidy(suppressed, seen);
            }
        }
    }

    private static StackTraceElement[] plain(StackTraceElement[] frames) {
        List<StackTraceElement> kept = new ArrayList<>();
        for (StackTraceElement frame : frames) {
            if (frame.getClassName().equals(WarmProgram.class.getName())) {
                // The JDK's frames just above this one are the reflection that called the program.
                while (!kept.isEmpty() && kept.get(kept.size() - 1).getModuleName() != null) {
                    kept.remove(kept.size() - 1);
                }
                break;
            }
            if (!frame.getClassName().startsWith(Traces.class.getPackageName())
                    && !frame.getMethodName().startsWith(ADDED_METHOD)) {
                kept.add(frame);
            }
        }
        return kept.toArray(new StackTraceElement[0]);
    }
}
