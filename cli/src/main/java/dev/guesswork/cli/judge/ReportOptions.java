package dev.guesswork.cli.judge;

import dev.guesswork.cli.terminal.Colour;
import dev.guesswork.cli.terminal.Streams;
import dev.guesswork.core.Effort;
import dev.guesswork.judge.build.Shell;
import dev.guesswork.judge.report.CsvReport;
import dev.guesswork.judge.report.Feedback;
import dev.guesswork.judge.report.JsonReport;
import dev.guesswork.judge.report.JunitReport;
import dev.guesswork.judge.report.Report;
import dev.guesswork.judge.report.TextReport;
import dev.guesswork.judge.result.Points;
import dev.guesswork.judge.result.Verdict;
import dev.guesswork.judge.text.Printable;
import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The flags that say where the results go. */
final class ReportOptions {
    enum Format {
        TEXT,
        JSON,
        CSV,
        JUNIT;

        @Override
        public String toString() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    @Option(names = "--format", paramLabel = "FORMAT", description = "text (the default), json, csv or junit.")
    private Format format = Format.TEXT;

    @Option(names = "--feedback", paramLabel = "DIR", description = "Also write each student's report to a file there.")
    private @Nullable Path feedback;

    List<Report> open(Streams streams, String exercise, Optional<Effort> par, Points points, List<String> programs)
            throws IOException {
        List<Report> reports = new ArrayList<>();
        if (feedback != null) {
            reports.add(feedback(feedback, par, programs));
        }
        reports.add(
                switch (format) {
                    case TEXT ->
                        new TextReport(
                                streams.out(), par, command(), (verdict, text) -> streams.paint(colour(verdict), text));
                    case JSON -> new JsonReport(streams.out(), exercise);
                    case CSV -> new CsvReport(streams.out(), points.names());
                    case JUNIT -> new JunitReport(streams.out(), exercise);
                });
        return reports;
    }

    private static Report feedback(Path folder, Optional<Effort> par, List<String> programs) throws IOException {
        String name = Printable.quote(folder.toString());
        for (String program : programs) {
            // There it could overwrite a student's file, and the next run would take it for a student.
            if (folder.toFile().getCanonicalFile().toPath().startsWith(new File(program).getCanonicalPath())) {
                throw new IllegalArgumentException(
                        "The feedback folder " + name + " is inside the class. Choose one outside it.");
            }
        }
        try {
            return new Feedback(folder, par);
        } catch (IOException failure) {
            throw new IllegalArgumentException(
                    "The feedback folder " + name + " could not be made. Choose a place that you can write to.",
                    failure);
        }
    }

    /** The command as it was typed, or its bare name if the shell finds that. */
    private static String command() {
        File launcher = new File(System.getProperty("guesswork.command", Report.COMMAND));
        List<String> path = List.of(System.getenv().getOrDefault("PATH", "").split(File.pathSeparator, -1));
        return Shell.join(
                List.of(path.contains(String.valueOf(launcher.getParent())) ? launcher.getName() : launcher.getPath()));
    }

    private static Colour colour(Verdict verdict) {
        return verdict == Verdict.AC ? Colour.GOOD : verdict == Verdict.NJ ? Colour.NOTICE : Colour.BAD;
    }
}
