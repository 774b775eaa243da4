package dev.guesswork.judge.report.delivery;

import dev.guesswork.judge.report.Report;
import dev.guesswork.judge.report.Tally;
import dev.guesswork.judge.result.Assessment;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/** A report on a stream, which cannot take anything back: entries wait for the end unless the head is fixed. */
public final class PrintedReport implements Destination {
    private final Report report;
    private final Consumer<byte[]> stream;
    private final List<String> waiting = new ArrayList<>();
    private boolean hasBegun;

    public PrintedReport(Report report, Consumer<byte[]> stream) {
        this.report = report;
        this.stream = stream;
    }

    @Override
    public void add(Assessment assessment, Tally tally) {
        waiting.add(report.entry(assessment));
        if (report.hasFixedHead()) {
            catchUp(tally);
        }
    }

    @Override
    public void finish(Tally tally) {
        catchUp(tally);
        print(report.tail(tally));
    }

    private void catchUp(Tally tally) {
        if (!hasBegun) {
            hasBegun = true;
            print(report.head(tally));
        }
        List<String> entries = List.copyOf(waiting);
        waiting.clear();
        entries.forEach(this::print);
    }

    private void print(String text) {
        stream.accept(text.getBytes(report.charset()));
    }
}
