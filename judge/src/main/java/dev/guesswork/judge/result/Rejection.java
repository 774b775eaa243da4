package dev.guesswork.judge.result;

/** Ends the judging of one program, because no case of it can be played or understood. */
public final class Rejection extends Exception {
    private static final long serialVersionUID = 1;

    private final transient Fault fault;

    public Rejection(Fault fault) {
        super(fault.message(), null, false, false);
        this.fault = fault;
    }

    public Rejection(Fault.Kind kind, String message) {
        this(kind.because(message));
    }

    public Fault fault() {
        return fault;
    }
}
