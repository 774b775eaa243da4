package dev.guesswork.cli.options;

import dev.guesswork.core.Range;
import dev.guesswork.duel.DuelRules;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The flags that every command about a game has. */
public class CommonOptions extends HelpOption {
    @Option(names = "--min", paramLabel = "N", description = "The smallest secret (1).")
    private long min = Range.STANDARD.min();

    @Option(names = "--max", paramLabel = "N", description = "The largest secret (100).")
    private long max = Range.STANDARD.max();

    @Option(names = "--seed", paramLabel = "S", description = "A number that makes anything random repeatable.")
    private @Nullable Long seed;

    @Option(names = "--fair", description = "duel: the referee never moves the secret.")
    private boolean fair;

    public Range range() {
        return new Range(min, max);
    }

    public DuelRules duel() {
        return DuelRules.standard().withRange(range()).withFair(fair);
    }

    public OptionalLong seed() {
        return seed == null ? OptionalLong.empty() : OptionalLong.of(seed);
    }
}
