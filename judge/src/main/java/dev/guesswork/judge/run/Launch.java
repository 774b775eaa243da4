package dev.guesswork.judge.run;

import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * How to start a program.
 *
 * @param environment what to add to the judge's own
 * @param inCallersFolder whether it runs where the judge was called, and not in a scratch folder
 * @param seeded whether it takes a seed for its random numbers from {@code GUESSWORK_SEED}
 */
public record Launch(List<String> command, Map<String, String> environment, boolean inCallersFolder, boolean seeded) {
    public static Launch of(List<String> command) {
        return new Launch(command, Map.of(), false, false);
    }

    public Launch with(Map<String, String> more) {
        Map<String, String> all = new HashMap<>(environment);
        all.putAll(more);
        return new Launch(command, all, inCallersFolder, seeded);
    }

    public Launch withSeed() {
        return new Launch(command, environment, inCallersFolder, true);
    }
}
