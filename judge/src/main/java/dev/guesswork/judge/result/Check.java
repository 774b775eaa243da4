package dev.guesswork.judge.result;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** One thing that a program must get right, with the first fault in it if there was one. */
public record Check(String name, Optional<Fault> fault) {
    /** The named checks over some cases: those that failed, in the order in which they did, and then the others. */
    public static List<Check> over(List<String> names, List<CaseResult> cases) {
        Map<String, Check> checks = new LinkedHashMap<>();
        for (CaseResult result : cases) {
            result.failed().forEach(check -> checks.putIfAbsent(check.name(), check));
        }
        names.forEach(name -> checks.putIfAbsent(name, new Check(name, Optional.empty())));
        return List.copyOf(checks.values());
    }

    public static Optional<Fault> firstFault(List<Check> checks) {
        return checks.stream().flatMap(check -> check.fault().stream()).findFirst();
    }
}
