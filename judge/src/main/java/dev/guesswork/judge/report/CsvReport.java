package dev.guesswork.judge.report;

import dev.guesswork.judge.Assessment;
import dev.guesswork.judge.run.Verdict;
import java.io.Writer;
import java.math.BigDecimal;
import java.util.List;
import tools.jackson.core.JsonGenerator;
import tools.jackson.core.ObjectWriteContext;
import tools.jackson.dataformat.csv.CsvFactory;

/** The marks sheet: a row for each student. */
public final class CsvReport implements Report {
    private static final String HEADER =
            "student,program,verdict,passed,failed,skipped,total,percent,worstCase,mean,message";

    private final JsonGenerator csv;

    public CsvReport(Writer out) {
        csv = new CsvFactory().createGenerator(ObjectWriteContext.empty(), out);
        row(List.of(HEADER.split(",", -1)));
    }

    @Override
    public void add(Assessment assessment) {
        row(List.of(
                inert(assessment.student()),
                inert(assessment.program()),
                assessment.verdict(),
                assessment.passed(),
                assessment.failed(),
                assessment.skipped(),
                assessment.total(),
                // A program that was not judged has no mark, which is not a mark of 0.
                assessment.verdict() == Verdict.NJ ? "" : assessment.percent(),
                assessment.worstCase().map(String::valueOf).orElse(""),
                assessment.mean(2).map(BigDecimal::toString).orElse(""),
                inert((assessment.verdict() == Verdict.AC
                                ? String.join(" ", assessment.remarks())
                                : assessment.message())
                        .replaceAll("\\s+", " "))));
    }

    @Override
    public void finish() {
        csv.flush();
    }

    private void row(List<?> cells) {
        csv.writeStartArray();
        cells.forEach(cell -> csv.writeString(cell.toString()));
        csv.writeEndArray().flush();
    }

    /** A spreadsheet runs a cell that starts like a formula, unless an apostrophe comes first. */
    private static String inert(String text) {
        return text.matches("(?s)\\s*[-=+@].*") ? "'" + text : text;
    }
}
