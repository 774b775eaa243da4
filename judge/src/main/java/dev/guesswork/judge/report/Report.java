package dev.guesswork.judge.report;

import dev.guesswork.judge.result.Assessment;
import java.io.IOException;

/** Takes each program's result as soon as it is known, so that no report needs to keep a whole class's cases. */
public interface Report {
    /** How stored reports name the command, since they may be read on another machine. */
    String COMMAND = "guesswork";

    void add(Assessment assessment) throws IOException;

    void finish() throws IOException;
}
