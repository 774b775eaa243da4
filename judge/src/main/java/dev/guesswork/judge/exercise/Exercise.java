package dev.guesswork.judge.exercise;

import dev.guesswork.core.Effort;
import dev.guesswork.core.Range;
import dev.guesswork.judge.build.Form;
import dev.guesswork.judge.run.Failure;
import dev.guesswork.judge.run.Runner;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;

/** A task that people write programs for: its cases, and how to tell whether a program gets them right. */
public interface Exercise {
    Form form();

    /** The variables that tell a program the rules. */
    Map<String, String> environment();

    /** Every case in order, or a sample of them. */
    Cases cases(OptionalInt sample, long seed);

    /** Checks the name of a case, and returns it as reports spell it. */
    String caseNamed(String name);

    /** What best play needs, if the program guesses and the game is within the solver's limits. */
    default Optional<Effort> par() {
        return Optional.empty();
    }

    /** Plays the cases. It fails if the program cannot be judged at all. */
    Findings examine(Runner runner, List<String> cases) throws Failure;

    /** {@code GUESSWORK_MIN}, {@code GUESSWORK_MAX}, and others that are named here without their prefix. */
    static Map<String, String> variables(Range range, Map<String, Integer> others) {
        Map<String, String> variables = new HashMap<>();
        variables.put("GUESSWORK_MIN", Long.toString(range.min()));
        variables.put("GUESSWORK_MAX", Long.toString(range.max()));
        others.forEach((name, value) -> variables.put("GUESSWORK_" + name, value.toString()));
        return variables;
    }
}
