package dev.guesswork.judge.report;

import dev.guesswork.judge.Assessment;
import java.io.IOException;

/** Writes each program's result as soon as it is known, so that a large class takes no more memory than one student. */
public interface Report {
    /** How stored reports name the command, since they may be read on another machine. */
    String COMMAND = "guesswork";

    void add(Assessment assessment) throws IOException;

    void finish() throws IOException;
}
