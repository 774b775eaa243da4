package dev.guesswork.judge.run;

/** The first thing to go wrong with a case or a program. Its message is for the student. */
public final class Failure extends Exception {
    private static final long serialVersionUID = 1;

    private final Verdict verdict;

    public Failure(Verdict verdict, String message) {
        super(message, null, false, false);
        this.verdict = verdict;
    }

    public Verdict verdict() {
        return verdict;
    }

    @Override
    public String getMessage() {
        return String.valueOf(super.getMessage());
    }
}
