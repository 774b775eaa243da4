package dev.guesswork.judge.launch;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;

/**
 * A built program: how to start it, and how to read its exit.
 *
 * @param environment what to add to the judge's own
 * @param viaShell whether it is the user's own command, which runs where the judge was called
 * @param outOfMemory whether a crash's standard error says that the heap was full
 */
public record Program(
        List<String> command, Map<String, String> environment, boolean viaShell, Predicate<String> outOfMemory) {
    public static Program of(List<String> command) {
        return new Program(command, Map.of(), false, errors -> false);
    }

    /** A program that takes a seed for its random numbers has this variable, and no other is shown one. */
    public static final String SEED = "GUESSWORK_SEED";

    Program withSeed(long seed) {
        return environment.containsKey(SEED) ? with(Map.of(SEED, Long.toString(seed))) : this;
    }

    public Program with(Map<String, String> more) {
        Map<String, String> all = new HashMap<>(environment);
        all.putAll(more);
        return new Program(command, all, viaShell, outOfMemory);
    }
}
