package dev.guesswork.judge.report.delivery;

import dev.guesswork.judge.report.Tally;
import dev.guesswork.judge.result.Assessment;

/** A place that results go to. What cannot be written is an {@link IllegalArgumentException} that names the cause. */
public interface Destination {
    /** The tally includes this result. */
    void add(Assessment assessment, Tally tally);

    default void finish(Tally tally) {}
}
