package dev.guesswork.judge.report.gradebook;

import dev.guesswork.judge.report.Report;
import dev.guesswork.judge.report.Tally;
import dev.guesswork.judge.result.Assessment;
import dev.guesswork.judge.result.Check;
import dev.guesswork.judge.result.Student;
import java.math.BigDecimal;
import java.nio.charset.Charset;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;

/** The teacher's own sheet, with the marks so far filled in. Whoever gets none is named, and their cell is left alone. */
public final class GradebookReport implements Report {
    private final Sheet sheet;
    private final Matching matching;
    private final Consumer<String> warn;
    private final Map<Integer, String> marks = new HashMap<>();

    /** {@code students} are all who are to be marked. */
    public GradebookReport(Sheet sheet, List<Student> students, Consumer<String> warn) {
        this.sheet = sheet;
        this.matching = new Matching(
                sheet.people(), students.stream().map(Student::printable).toList());
        this.warn = warn;
        matching.notices().forEach(warn);
        if (sheet.scale().maximum().isEmpty()) {
            warn.accept(
                    "The sheet gives no maximum for the column, so the marks are not scaled. Set --points to fit it.");
        }
    }

    @Override
    public String head(Tally tally) {
        return sheet.filled(marks);
    }

    @Override
    public String entry(Assessment assessment) {
        for (SheetLayout.Person person : matching.rowsOf(assessment.owner())) {
            Optional<BigDecimal> score = assessment.score();
            if (sheet.isExcused(person)) {
                warn.accept("Excused, so left alone: " + Matching.describe(person) + ".");
            } else if (score.isEmpty()) {
                warn.accept("No score, so left for you to mark: " + Matching.describe(person) + ". "
                        + assessment
                                .checks(Check.Status.UNKNOWN)
                                .get(0)
                                .message()
                                .lines()
                                .findFirst()
                                .orElse(""));
            } else {
                marks.put(
                        person.row().number(),
                        sheet.scale().mark(score.get(), assessment.points().total()));
            }
        }
        return "";
    }

    @Override
    public Charset charset() {
        return sheet.charset();
    }
}
