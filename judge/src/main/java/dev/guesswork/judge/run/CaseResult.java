package dev.guesswork.judge.run;

import java.util.List;

/**
 * How one case came out. All its text is safe to show.
 *
 * @param message why it failed, or empty
 * @param errors the end of standard error
 */
public record CaseResult(
        String name, Verdict verdict, int guesses, String message, List<String> transcript, String errors) {
    public boolean passed() {
        return verdict == Verdict.AC;
    }

    public CaseResult withVerdict(Verdict other, String why) {
        return new CaseResult(name, other, guesses, why, transcript, errors);
    }

    /** Without the parts that take memory. */
    CaseResult brief() {
        return new CaseResult(name, verdict, guesses, message, List.of(), "");
    }
}
