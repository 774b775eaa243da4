package dev.guesswork.cli.judge;

import dev.guesswork.cli.terminal.Colour;
import dev.guesswork.cli.terminal.Stop;
import dev.guesswork.cli.terminal.Streams;
import dev.guesswork.judge.Judge;
import dev.guesswork.judge.build.Shell;
import dev.guesswork.judge.find.Submission;
import dev.guesswork.judge.report.CsvReport;
import dev.guesswork.judge.report.GradescopeReport;
import dev.guesswork.judge.report.JsonReport;
import dev.guesswork.judge.report.JunitReport;
import dev.guesswork.judge.report.Report;
import dev.guesswork.judge.report.Tally;
import dev.guesswork.judge.report.TextReport;
import dev.guesswork.judge.report.delivery.Delivery;
import dev.guesswork.judge.report.delivery.Destination;
import dev.guesswork.judge.report.delivery.FeedbackFolder;
import dev.guesswork.judge.report.delivery.FeedbackZip;
import dev.guesswork.judge.report.delivery.PrintedReport;
import dev.guesswork.judge.report.delivery.SavedReport;
import dev.guesswork.judge.report.gradebook.GradebookReport;
import dev.guesswork.judge.report.gradebook.Sheet;
import dev.guesswork.judge.report.page.ClassPage;
import dev.guesswork.judge.result.Verdict;
import dev.guesswork.judge.text.FileNames;
import dev.guesswork.judge.text.Printable;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The flags that say where the results go. */
final class ReportOptions {
    enum Format {
        TEXT,
        JSON,
        CSV,
        JUNIT,
        HTML,
        GRADEBOOK,
        GRADESCOPE;

        @Override
        public String toString() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    private static final Map<String, Format> BY_EXTENSION = Map.of(
            "csv", Format.CSV, "json", Format.JSON, "xml", Format.JUNIT, "html", Format.HTML, "htm", Format.HTML);

    @Option(
            names = "--format",
            paramLabel = "FORMAT",
            description = "text (the default), json, csv, junit, html, gradebook or gradescope.")
    private @Nullable Format format;

    @Option(
            names = "--output",
            paramLabel = "FILE",
            description =
                    "Write the report there, whole after each student. .csv, .json, .xml or .html picks the format.")
    private @Nullable Path output;

    @Option(
            names = "--sheet",
            paramLabel = "FILE",
            description = "gradebook: the sheet from Canvas, Moodle or Blackboard.")
    private @Nullable Path sheet;

    @Option(names = "--column", paramLabel = "TITLE", description = "gradebook: the column to fill, if it has several.")
    private String column = "";

    @Option(
            names = "--feedback",
            paramLabel = "DIR",
            description = "Also write each student's report to a file there, or to one FILE.zip.")
    private @Nullable Path feedback;

    boolean isForOneStudent() {
        return format() == Format.GRADESCOPE;
    }

    /** Refuses flags that do not go together, and any place where writing could harm a student's work. */
    void check(List<String> programs) throws IOException {
        if (format() == Format.GRADEBOOK && sheet == null) {
            throw new IllegalArgumentException(
                    "--format gradebook needs --sheet FILE, the sheet that you downloaded from Canvas, Moodle or Blackboard.");
        }
        if (format() != Format.GRADEBOOK && (sheet != null || !column.isEmpty())) {
            throw new IllegalArgumentException("--sheet and --column are for --format gradebook.");
        }
        for (String program : programs) {
            // The next run would take it for a student, too.
            if (feedback != null && isWithin(feedback, new File(program))) {
                throw new IllegalArgumentException("The feedback " + (isZip(feedback) ? "zip " : "folder ")
                        + Printable.path(feedback) + " is inside the class. Choose one outside it.");
            }
            if (output != null && isWithin(output, new File(program))) {
                throw new IllegalArgumentException("--output " + Printable.path(output)
                        + " is in what is to be judged. Choose a file outside it.");
            }
        }
        if (output != null && feedback != null && isWithin(feedback, output.toFile())) {
            throw new IllegalArgumentException("--output and --feedback name the same place. Give each its own.");
        }
    }

    Delivery open(
            Streams streams,
            String exercise,
            Judge.Setup<?> setup,
            List<Submission> submissions,
            List<Submission> wholeClass) {
        if (isForOneStudent() && submissions.size() > 1) {
            throw new IllegalArgumentException("--format gradescope is for one student. Name one file, folder or zip.");
        }
        Report report = report(streams, exercise, setup, wholeClass);
        List<Destination> destinations = new ArrayList<>();
        if (feedback != null) {
            destinations.add(isZip(feedback) ? new FeedbackZip(feedback) : new FeedbackFolder(feedback, streams::warn));
        }
        destinations.add(
                output == null
                        ? new PrintedReport(report, bytes -> print(bytes, streams))
                        : new SavedReport(report, output, submissions.size()));
        return new Delivery(destinations, submissions.size(), streams::warn);
    }

    /** What to say on the screen, if the report is not there. */
    Optional<String> summary(Tally tally) {
        return Optional.ofNullable(output).map(file -> tally + " The report is in " + Printable.path(file) + ".");
    }

    private Format format() {
        String extension =
                output == null ? "" : FileNames.extension(output.toFile().getName());
        return format != null
                ? format
                : sheet != null ? Format.GRADEBOOK : BY_EXTENSION.getOrDefault(extension, Format.TEXT);
    }

    private Report report(Streams streams, String exercise, Judge.Setup<?> setup, List<Submission> submissions) {
        return switch (format()) {
            case TEXT ->
                output == null
                        ? new TextReport(command(), (verdict, text) -> streams.paint(colour(verdict), text))
                        : new TextReport(Report.COMMAND, (verdict, text) -> text);
            case JSON -> new JsonReport(exercise);
            case CSV -> new CsvReport(setup.points().names());
            case JUNIT -> new JunitReport(exercise);
            case HTML -> new ClassPage(setup.arguments(), setup.points());
            case GRADEBOOK ->
                new GradebookReport(
                        new Sheet(Objects.requireNonNull(sheet), column),
                        submissions.stream().map(Submission::owner).toList(),
                        streams::warn);
            case GRADESCOPE -> new GradescopeReport(streams::warn);
        };
    }

    /** When nobody reads on, as after {@code | head}, the feedback is still wanted. */
    private void print(byte[] bytes, Streams streams) {
        try {
            streams.out().send(bytes);
        } catch (Stop closedPipe) {
            if (feedback == null) {
                throw closedPipe;
            }
        }
    }

    private static boolean isZip(Path place) {
        return FileNames.extension(place.toFile().getName()).equals("zip") && !Files.isDirectory(place);
    }

    private static boolean isWithin(Path place, File outer) throws IOException {
        return place.toFile().getCanonicalFile().toPath().startsWith(outer.getCanonicalPath());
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
