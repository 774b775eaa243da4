package dev.guesswork.judge.find;

import dev.guesswork.judge.build.Sources;
import dev.guesswork.judge.result.Rejection;
import dev.guesswork.judge.result.Student;
import java.io.IOException;
import java.nio.file.Path;

/**
 * One row of a report.
 *
 * @param label the file or folder that it came as
 * @param argument the PROGRAM that it was found in, or empty if there was none
 * @param inClass whether that is a class, and not this submission alone
 */
public record Submission(Student owner, String label, String argument, boolean inClass, Stager stager) {
    public String student() {
        return owner.name();
    }

    /** Makes the submission ready to build. It may copy files into the folder, and writes nowhere else. */
    public interface Stager {
        Sources stage(Path folder) throws Rejection, IOException;
    }
}
