package dev.guesswork.judge.exercise;

import dev.guesswork.judge.run.CaseResult;
import java.util.List;
import java.util.Optional;

/**
 * What an exercise found out about one program.
 *
 * @param results the cases in order, up to any that were skipped
 * @param remarks sentences about the cases as a whole, such as what the failing ones share
 */
public record Findings(List<CaseResult> results, List<String> remarks) {
    public static final Findings NONE = new Findings(List.of(), List.of());

    public Optional<CaseResult> firstFailure() {
        return results.stream().filter(result -> !result.passed()).findFirst();
    }
}
