package dev.guesswork.cli.options;

import dev.guesswork.classic.ClassicRules;
import dev.guesswork.core.Range;
import dev.guesswork.remainders.RemaindersRules;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The rules of all the games, as flags. */
public final class RuleOptions extends CommonOptions {
    @Option(
            names = "--guesses",
            paramLabel = "K",
            description = "classic, remainders, host: the most guesses allowed (no limit; 8).")
    private @Nullable Integer guesses;

    @Option(names = "--max-divisor", paramLabel = "D", description = "remainders: the largest divisor (10).")
    private int maxDivisor = RemaindersRules.standard().maxDivisor();

    public ClassicRules classic() {
        return classic(range());
    }

    public ClassicRules classic(Range range) {
        ClassicRules rules = ClassicRules.standard().withRange(range);
        return guesses == null ? rules : rules.withGuesses(guesses);
    }

    public RemaindersRules remainders() {
        RemaindersRules rules = RemaindersRules.standard().withRange(range()).withMaxDivisor(maxDivisor);
        return guesses == null ? rules : rules.withGuesses(guesses);
    }
}
