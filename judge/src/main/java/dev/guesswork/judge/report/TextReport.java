package dev.guesswork.judge.report;

import dev.guesswork.core.Effort;
import dev.guesswork.judge.result.Assessment;
import dev.guesswork.judge.result.CaseResult;
import dev.guesswork.judge.result.Verdict;
import dev.guesswork.judge.text.Printable;
import dev.guesswork.judge.text.Prose;
import java.io.IOException;
import java.io.Writer;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiFunction;

/** The report for people. */
public final class TextReport implements Report {
    private static final int LINES_OF_ERRORS = 10;

    private final Writer out;
    private final Optional<Effort> par;
    private final String command;
    private final BiFunction<Verdict, String, String> paint;
    private final Map<Verdict, Integer> tally = new EnumMap<>(Verdict.class);

    /** {@code command} is how the reader starts Guesswork. */
    public TextReport(Writer out, Optional<Effort> par, String command, BiFunction<Verdict, String, String> paint) {
        this.out = out;
        this.par = par;
        this.command = command;
        this.paint = paint;
    }

    @Override
    public void add(Assessment assessment) throws IOException {
        out.write((tally.isEmpty() ? "" : "\n") + headline(assessment) + "\n");
        tally.merge(assessment.verdict(), 1, Integer::sum);
        for (String line : details(assessment)) {
            out.write("  " + line + "\n");
        }
        out.flush();
    }

    @Override
    public void finish() throws IOException {
        int programs = tally.values().stream().mapToInt(Integer::intValue).sum();
        if (programs > 1) {
            List<String> counts = tally.entrySet().stream()
                    .map(entry -> entry.getValue() + " " + entry.getKey())
                    .toList();
            out.write("\n" + Prose.count(programs, "program") + ": " + String.join(", ", counts) + ".\n");
        }
        out.flush();
    }

    private String headline(Assessment assessment) {
        String program = assessment.program();
        String name = program.contains(assessment.student()) ? program : assessment.student() + " (" + program + ")";
        Verdict verdict = assessment.verdict();
        String line = name + ": " + paint.apply(verdict, verdict + " (" + verdict.meaning() + ")");
        if (assessment.cases().isEmpty()) {
            return line;
        }
        return line + ", " + Prose.grouped(assessment.passed()) + " of " + Prose.count(assessment.total(), "case")
                + " passed" + (assessment.isSample() && assessment.total() > 1 ? " (a sample)" : "");
    }

    private List<String> details(Assessment assessment) {
        List<String> lines = new ArrayList<>();
        if (par.isPresent() && assessment.worstCase().isPresent()) {
            lines.add("Guesses: worst " + assessment.worstCase().get() + ", mean "
                    + assessment.mean(2).orElseThrow() + ". Best play: worst "
                    + par.get().worstCase() + ", mean " + par.get().mean().setScale(2, RoundingMode.HALF_UP) + ".");
        }
        lines.addAll(assessment.remarks());
        if (!assessment.cases().isEmpty() && assessment.skipped() > 0) {
            lines.add("Skipped " + Prose.count(assessment.skipped(), "case")
                    + " after three went over a limit; --all plays them all.");
        }
        Optional<CaseResult> failure = assessment.firstFailure();
        if (failure.isEmpty()) {
            lines.addAll(assessment.message().lines().toList());
            if (assessment.cases().size() == 1) {
                indent(assessment.cases().get(0).transcript(), lines);
            }
            return lines;
        }
        lines.add("Case " + Printable.shortened(failure.get().name(), 60) + ": "
                + failure.get().message());
        if (!failure.get().transcript().isEmpty()) {
            lines.add("Transcript (> the program, < the judge):");
            indent(failure.get().transcript(), lines);
        }
        List<String> errors = failure.get().errors().strip().lines().toList();
        if (!errors.isEmpty()) {
            lines.add("Standard error ends with:");
            indent(errors.subList(Math.max(0, errors.size() - LINES_OF_ERRORS), errors.size()), lines);
        }
        lines.add("Replay: " + command + " " + assessment.replay());
        return lines;
    }

    private static void indent(List<String> block, List<String> lines) {
        block.forEach(line -> lines.add("  " + line));
    }
}
