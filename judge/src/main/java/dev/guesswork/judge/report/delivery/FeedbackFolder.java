package dev.guesswork.judge.report.delivery;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.guesswork.judge.report.StudentReport;
import dev.guesswork.judge.report.Tally;
import dev.guesswork.judge.result.Assessment;
import dev.guesswork.judge.text.Printable;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.function.Consumer;

/** Each student's report in a file of its own. A file that is not one of our reports is never replaced. */
public final class FeedbackFolder implements Destination {
    private final Path folder;
    private final Consumer<String> warn;
    private final FeedbackNames names = new FeedbackNames();

    public FeedbackFolder(Path folder, Consumer<String> warn) {
        try {
            this.folder = Files.createDirectories(folder);
        } catch (IOException failure) {
            throw new IllegalArgumentException(
                    "The feedback folder " + Printable.path(folder)
                            + " could not be made. Choose a place that you can write to.",
                    failure);
        }
        this.warn = warn;
    }

    @Override
    public void add(Assessment assessment, Tally tally) {
        Path file = folder.resolve(names.next(assessment.student()));
        while (Files.exists(file, LinkOption.NOFOLLOW_LINKS) && !isReport(file)) {
            Path other = folder.resolve(names.next(assessment.student()));
            warn.accept(Printable.path(file)
                    + " is not one of the judge's reports, so it was left as it is. That feedback is in "
                    + Printable.path(other) + ".");
            file = other;
        }
        new WholeFile(file).write(out -> out.write(StudentReport.of(assessment).getBytes(UTF_8)));
    }

    private static boolean isReport(Path file) {
        if (!Files.isRegularFile(file, LinkOption.NOFOLLOW_LINKS)) {
            return false;
        }
        try (InputStream in = Files.newInputStream(file)) {
            return StudentReport.isOne(in);
        } catch (IOException unreadable) {
            return false;
        }
    }
}
