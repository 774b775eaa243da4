package dev.guesswork.judge.shim;

/**
 * Ends a warm run, where really exiting would end the worker. The program's classes are rewritten so that no {@code
 * catch} or {@code finally} of theirs sees it.
 */
public final class Exit extends Error {
    private static final long serialVersionUID = 1;

    /** As a shell would see it. */
    final int code;

    Exit(int status) {
        super(null, null, false, false);
        this.code = status & 0xFF;
    }

    @Replaces("java.lang.System")
    public static void exit(int status) {
        exit(Runtime.getRuntime(), status);
    }

    @Replaces("java.lang.Runtime")
    public static void exit(Runtime runtime, int status) {
        if (Run.current().isWarm) {
            throw new Exit(status);
        }
        runtime.exit(status);
    }
}
