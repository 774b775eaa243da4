package dev.guesswork.judge.build;

import dev.guesswork.judge.launch.Limits;
import dev.guesswork.judge.result.Fault;
import dev.guesswork.judge.result.Rejection;
import dev.guesswork.judge.text.Printable;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;

/**
 * All that a language needs to build one program.
 *
 * @param others the other files of a student's submission; none for a file that was named by itself
 * @param folder an empty one, for what the build makes
 */
public record BuildJob(Source entry, List<Path> others, ProgramKind kind, Limits limits, Path folder, Toolchain tools) {
    /** Copies one of the judge's own helper files into the folder, and returns its path. */
    String unpack(String name) throws IOException {
        Path file = folder.resolve(name);
        try (InputStream in = Objects.requireNonNull(BuildJob.class.getResourceAsStream(name))) {
            Files.copy(in, file);
        }
        return file.toString();
    }

    Rejection lacks(String tool) {
        return new Rejection(
                Fault.Kind.MACHINE_LACKS,
                "Judging " + Printable.quote(entry.name()) + " needs " + tool + ", which is not installed.");
    }
}
