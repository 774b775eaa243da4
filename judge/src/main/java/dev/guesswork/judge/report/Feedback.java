package dev.guesswork.judge.report;

import dev.guesswork.core.Effort;
import dev.guesswork.judge.result.Assessment;
import java.io.IOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;

/** Writes each student's report to a file of its own, named after them. */
public final class Feedback implements Report {
    private static final int LONGEST_NAME = 60;

    private final Path folder;
    private final Optional<Effort> par;
    private final Set<String> taken = new HashSet<>();

    public Feedback(Path folder, Optional<Effort> par) throws IOException {
        this.folder = Files.createDirectories(folder);
        this.par = par;
    }

    @Override
    public void add(Assessment assessment) throws IOException {
        StringBuilder safe = new StringBuilder();
        assessment
                .student()
                .replaceAll("[\\\\/:*?\"<>|]|^[.-]", "_")
                .codePoints()
                .limit(LONGEST_NAME)
                .forEach(safe::appendCodePoint);
        String name = safe.toString();
        // Some file systems take Bob and bob for one name.
        for (int copy = 2; !taken.add(name.toLowerCase(Locale.ROOT)); copy++) {
            name = safe + " (" + copy + ")";
        }
        try (Writer out = Files.newBufferedWriter(folder.resolve(name + ".txt"))) {
            if (assessment.hasRubric()) {
                out.write(String.join("\n", StudentReport.lines(assessment)) + "\n");
            } else {
                new TextReport(out, par, COMMAND, (verdict, text) -> text).add(assessment);
            }
        }
    }

    @Override
    public void finish() {}
}
