package dev.guesswork.judge.result;

/** How a case, or a whole program, came out. */
public enum Verdict {
    AC("accepted"),
    WA("wrong answer"),
    ILE("idle"),
    TLE("too slow"),
    MLE("too much memory"),
    OLE("too much output"),
    RTE("crashed"),
    CE("does not compile"),
    NJ("not judged");

    private final String meaning;

    Verdict(String meaning) {
        this.meaning = meaning;
    }

    public String meaning() {
        return meaning;
    }

    /** Whether a case that ends this way is slow to judge, so that it is not worth repeating a hundred times. */
    public boolean isOverLimit() {
        return this == ILE || this == TLE || this == MLE || this == OLE;
    }
}
