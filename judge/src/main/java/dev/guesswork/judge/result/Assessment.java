package dev.guesswork.judge.result;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * How one program came out.
 *
 * @param checks those in force, in order
 * @param cases those that were played, in order; none if the program could not be run
 * @param total the cases that were to be played
 * @param findings sentences about the cases as a whole
 * @param arguments those of a command that judges this program again, quoted for the shell
 */
public record Assessment(
        Student owner,
        Work work,
        List<Check> checks,
        Points points,
        List<CaseResult> cases,
        int total,
        Schedule schedule,
        boolean sandboxed,
        List<String> findings,
        String arguments) {

    public String student() {
        return owner.name();
    }

    public String program() {
        return work.program();
    }

    public List<String> remarks() {
        return Stream.concat(findings.stream(), work.remarks().stream()).toList();
    }

    /** The arguments of a command that shows the failure again. */
    public String replay() {
        return Check.deciding(checks).flatMap(Check::shown).map(this::replay).orElse(arguments);
    }

    /** No case has a name that needs quotes. */
    public String replay(CaseResult result) {
        return arguments + " --case " + result.name();
    }

    public List<Check> checks(Check.Status status) {
        return checks.stream().filter(check -> check.status() == status).toList();
    }

    /** What a check earned, or nothing if that is for the teacher to say. Shares are rounded down. */
    public Optional<BigDecimal> earned(Check check) {
        BigDecimal worth = points.of(check.name());
        BigDecimal share =
                worth.multiply(BigDecimal.valueOf(passed())).divide(BigDecimal.valueOf(total), 2, RoundingMode.DOWN);
        return switch (check.status()) {
            case PASSED -> Optional.of(worth);
            case UNKNOWN -> Optional.empty();
            case FAILED, BLOCKED ->
                Optional.of(check.name().equals(Points.CASES) ? Points.plain(share) : BigDecimal.ZERO);
        };
    }

    /** Nothing while any check is unknown. */
    public Optional<BigDecimal> score() {
        return checks.stream()
                .map(this::earned)
                .reduce(Optional.of(BigDecimal.ZERO), (sum, more) -> sum.flatMap(so -> more.map(so::add)))
                .map(Points::plain);
    }

    /** Whether it has named checks, and not just the one for its cases. */
    public boolean hasRubric() {
        return !points.names().contains(Points.CASES);
    }

    public Verdict verdict() {
        return Check.deciding(checks).flatMap(Check::fault).map(Fault::verdict).orElse(Verdict.AC);
    }

    /** Why it was not accepted, or empty. */
    public String message() {
        return Check.deciding(checks).flatMap(Check::fault).map(Fault::message).orElse("");
    }

    public int passed() {
        return (int) cases.stream().filter(CaseResult::passed).count();
    }

    public int failed() {
        return cases.size() - passed();
    }

    public int skipped() {
        return total - cases.size();
    }

    public boolean isExhaustive() {
        return !schedule.isSample() && skipped() == 0;
    }

    /** Rounded down, so that only a program that passes everything gets 100. */
    public BigDecimal percent() {
        return BigDecimal.valueOf(100L * passed()).divide(BigDecimal.valueOf(total), 1, RoundingMode.DOWN);
    }

    /** The case that shows why it was not accepted. */
    public Optional<CaseResult> firstFailure() {
        return Check.deciding(checks).flatMap(Check::shown).filter(any -> !cases.isEmpty());
    }

    /** The most guesses among the fixed secrets that were won. */
    public Optional<Integer> worstCase() {
        return wins().map(IntSummaryStatistics::getMax);
    }

    /** The mean guesses among the fixed secrets that were won. */
    public Optional<BigDecimal> mean(int decimals) {
        return wins().map(wins -> BigDecimal.valueOf(wins.getSum())
                .divide(BigDecimal.valueOf(wins.getCount()), decimals, RoundingMode.HALF_UP));
    }

    private Optional<IntSummaryStatistics> wins() {
        return Optional.of(cases.stream()
                        .filter(result -> result.passed()
                                && result.guesses() > 0
                                && !result.game().isAdversary())
                        .mapToInt(CaseResult::guesses)
                        .summaryStatistics())
                .filter(wins -> wins.getCount() > 0);
    }
}
