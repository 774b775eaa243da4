package dev.guesswork.judge.result;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/**
 * One thing that a program must get right, and how that came out.
 *
 * @param isBlocked whether another check's fault hides it
 * @param shown the case that shows its fault
 */
public record Check(String name, Optional<Fault> fault, boolean isBlocked, Note note, Optional<CaseResult> shown) {
    public enum Status {
        PASSED,
        FAILED,
        BLOCKED,
        UNKNOWN;

        @Override
        public String toString() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    /** If the judge cannot tell one of these, it does not know that the program is a game at all. */
    private static final Set<String> ESSENTIAL = Set.of("cases", "runs", "hints", "win", "random");

    public Check(String name, Optional<Fault> fault) {
        this(name, fault, false, Note.NONE, Optional.empty());
    }

    /** The check as the first case to fail it has it. A failure outweighs a doubt. */
    public static Optional<Check> firstIn(String name, List<CaseResult> cases) {
        return cases.stream()
                .flatMap(result -> result.failed().stream()
                        .filter(check -> check.name().equals(name))
                        .map(check -> check.shownBy(result)))
                .min(Comparator.comparing(Check::status));
    }

    /** The check that decides a verdict: the first that failed, or else the first essential one that is unknown. */
    public static Optional<Check> deciding(List<Check> checks) {
        return Stream.concat(
                        checks.stream().filter(check -> check.status() == Status.FAILED),
                        checks.stream()
                                .filter(check -> check.status() == Status.UNKNOWN && ESSENTIAL.contains(check.name())))
                .findFirst();
    }

    public Status status() {
        return fault.map(found -> found.verdict() == Verdict.NJ ? Status.UNKNOWN : Status.FAILED)
                .orElse(isBlocked ? Status.BLOCKED : Status.PASSED);
    }

    public String message() {
        return fault.map(Fault::message).orElse(note.toString());
    }

    public Check shownBy(CaseResult result) {
        return new Check(name, fault, isBlocked, note, Optional.of(result));
    }

    /** The named checks, when this one's fault keeps all of them from being made. The first of them takes the fault. */
    public List<Check> blocking(List<String> names) {
        List<Check> checks = new ArrayList<>(List.of(new Check(names.get(0), fault, false, note, shown)));
        Fault unknown = Fault.Kind.CANNOT_TELL.because("The judge could not play this program.");
        names.stream()
                .skip(1)
                .forEach(other -> checks.add(
                        status() == Status.UNKNOWN
                                ? new Check(other, Optional.of(unknown))
                                : new Check(
                                        other,
                                        Optional.empty(),
                                        true,
                                        Note.blockedBy(names.get(0)),
                                        Optional.empty())));
        return checks;
    }
}
