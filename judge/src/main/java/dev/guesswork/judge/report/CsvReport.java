package dev.guesswork.judge.report;

import dev.guesswork.judge.result.Assessment;
import dev.guesswork.judge.result.Check;
import dev.guesswork.judge.result.Verdict;
import java.io.IOException;
import java.io.StringWriter;
import java.io.Writer;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import tools.jackson.core.JsonGenerator;
import tools.jackson.core.ObjectWriteContext;
import tools.jackson.dataformat.csv.CsvFactory;
import tools.jackson.dataformat.csv.CsvWriteFeature;

/** The marks sheet: a row for each student. */
public final class CsvReport implements Report {
    private static final String HEADER =
            "student,program,verdict,passed,failed,skipped,total,percent,worstCase,mean,message,id,late,score,maxScore";

    private final Writer out;
    private final StringWriter sheet = new StringWriter();
    private final CsvFactory plain = new CsvFactory();
    private final CsvFactory quoting =
            CsvFactory.builder().enable(CsvWriteFeature.ALWAYS_QUOTE_STRINGS).build();

    /** Each of the checks gets a column. */
    public CsvReport(Writer out, List<String> checks) {
        this.out = out;
        row(Stream.concat(Stream.of(HEADER.split(",", -1)), checks.stream()).toList());
    }

    @Override
    public void add(Assessment assessment) {
        List<Object> cells = new ArrayList<>(List.of(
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
                inert(message(assessment).replaceAll("\\s+", " ")),
                assessment.owner().id().orElse(""),
                assessment.owner().late(),
                assessment.score().map(BigDecimal::toString).orElse(""),
                assessment.points().total()));
        assessment
                .checks()
                .forEach(check -> cells.add(
                        assessment.earned(check).map(BigDecimal::toString).orElse("")));
        row(cells);
    }

    /** Why it failed; or what the teacher must settle, and the remarks. */
    private static String message(Assessment assessment) {
        Stream<String> open = assessment.checks().stream()
                .filter(check -> check.status() == Check.Status.UNKNOWN)
                .map(Check::message);
        return assessment.verdict() == Verdict.AC
                ? String.join(
                        " ", Stream.concat(open, assessment.remarks().stream()).toList())
                : assessment.message();
    }

    /**
     * Excel garbles UTF-8 that has no byte-order mark, and some scripts trip over one. So the sheet gets a mark
     * only if it needs one, which is not known until the end.
     */
    @Override
    public void finish() throws IOException {
        String text = sheet.toString();
        out.write(text.chars().allMatch(character -> character < 0x80) ? text : "\ufeff" + text);
        out.flush();
    }

    /** LibreOffice splits at a semicolon too unless it is in quotes, and what follows one could be a formula. */
    private void row(List<?> cells) {
        CsvFactory factory = cells.toString().contains(";") ? quoting : plain;
        try (JsonGenerator csv = factory.createGenerator(ObjectWriteContext.empty(), sheet)) {
            csv.writeStartArray();
            cells.forEach(cell -> csv.writeString(cell.toString()));
            csv.writeEndArray();
        }
    }

    /** A spreadsheet runs a cell that starts like a formula, unless an apostrophe comes first. */
    private static String inert(String text) {
        return text.matches("(?s)\\s*[-=+@].*") ? "'" + text : text;
    }
}
