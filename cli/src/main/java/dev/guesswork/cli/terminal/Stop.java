package dev.guesswork.cli.terminal;

/** Ends a command quietly from any depth: the player has left, or nobody reads the output any more. */
public final class Stop extends RuntimeException {
    private static final long serialVersionUID = 1;

    private final int exitCode;

    private Stop(int exitCode) {
        super(null, null, false, false);
        this.exitCode = exitCode;
    }

    static Stop done() {
        return new Stop(0);
    }

    /** The code that a shell gives for Ctrl-C. */
    static Stop interrupted() {
        return new Stop(130);
    }

    public int exitCode() {
        return exitCode;
    }
}
