package dev.guesswork.judge.report.delivery;

import dev.guesswork.judge.report.Report;
import dev.guesswork.judge.report.Tally;
import dev.guesswork.judge.result.Assessment;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** A report in a file, which is whole and valid at every moment. */
public final class SavedReport implements Destination {
    private final Report report;
    private final WholeFile file;
    private final List<byte[]> entries = new ArrayList<>();

    /** It writes the report on nobody at once, so that a place that will not do is known before anyone is marked. */
    public SavedReport(Report report, Path file, int expected) {
        this.report = report;
        this.file = new WholeFile(file);
        if (this.file.canBeReplaced()) {
            finish(new Tally(expected));
        }
    }

    @Override
    public void add(Assessment assessment, Tally tally) {
        entries.add(report.entry(assessment).getBytes(report.charset()));
        if (file.canBeReplaced() && !tally.isWhole()) {
            finish(tally);
        }
    }

    @Override
    public void finish(Tally tally) {
        file.write(out -> {
            out.write(report.head(tally).getBytes(report.charset()));
            for (byte[] entry : entries) {
                out.write(entry);
            }
            out.write(report.tail(tally).getBytes(report.charset()));
        });
    }
}
