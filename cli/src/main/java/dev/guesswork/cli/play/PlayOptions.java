package dev.guesswork.cli.play;

import dev.guesswork.cli.options.RuleOptions;
import dev.guesswork.duel.Player;
import java.util.Locale;
import java.util.OptionalInt;
import java.util.OptionalLong;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The flags of {@code play}. */
final class PlayOptions {
    enum Side {
        TOM,
        JERRY,
        BOTH;

        @Override
        public String toString() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    @Mixin
    private RuleOptions rules;

    @Option(names = "--secret", paramLabel = "N", description = "The first game's secret.")
    private @Nullable Long secret;

    @Option(names = "--opening", paramLabel = "D", description = "remainders: the free clue's divisor.")
    private @Nullable Integer opening;

    @Option(names = "--coach", description = "Review each game, move by move.")
    private boolean coach;

    @Option(
            names = "--adversary",
            description = "classic, remainders: the host fixes no secret, and gives the hardest truthful replies.")
    private boolean adversary;

    @Option(names = "--reverse", description = "classic, remainders: you think of the number.")
    private boolean reverse;

    @Option(names = "--as", paramLabel = "SIDE", description = "duel: tom (the default), jerry or both.")
    private Side side = Side.TOM;

    /** Refuses flags that contradict each other. */
    void check() {
        refuseIf(reverse && secret != null, "With --reverse you think of the number, so leave out --secret.");
        refuseIf(reverse && adversary, "With --reverse you are the host, so leave out --adversary.");
        refuseIf(reverse && coach, "With --reverse you make no guesses to review, so leave out --coach.");
        refuseIf(adversary && secret != null, "With --adversary there is no fixed secret, so leave out --secret.");
    }

    RuleOptions rules() {
        return rules;
    }

    Secrets secrets() {
        return new Secrets(
                rules.range(), secret == null ? OptionalLong.empty() : OptionalLong.of(secret), rules.seed());
    }

    OptionalInt opening() {
        return opening == null ? OptionalInt.empty() : OptionalInt.of(opening);
    }

    boolean hasCoach() {
        return coach;
    }

    boolean hasAdversary() {
        return adversary;
    }

    boolean isReverse() {
        return reverse;
    }

    Set<Player> people() {
        return switch (side) {
            case TOM -> Set.of(Player.TOM);
            case JERRY -> Set.of(Player.JERRY);
            case BOTH -> Set.of(Player.values());
        };
    }

    private static void refuseIf(boolean contradiction, String message) {
        if (contradiction) {
            throw new IllegalArgumentException(message);
        }
    }
}
