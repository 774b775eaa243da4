package dev.guesswork.cli.play;

import dev.guesswork.core.Range;
import java.util.OptionalLong;
import java.util.SplittableRandom;

/** The chance in a run of games: each game's secret, and anything else that is drawn. */
final class Secrets {
    private final Range range;
    private final SplittableRandom random;
    private OptionalLong chosen;

    Secrets(Range range, OptionalLong first, OptionalLong seed) {
        if (first.isPresent() && !range.contains(first.getAsLong())) {
            throw new IllegalArgumentException(
                    "--secret " + range.objection(first.getAsLong()).orElseThrow());
        }
        this.range = range;
        this.chosen = first;
        this.random = seed.isPresent() ? new SplittableRandom(seed.getAsLong()) : new SplittableRandom();
    }

    long next() {
        long secret = chosen.isPresent() ? chosen.getAsLong() : range.pick(random);
        chosen = OptionalLong.empty();
        return secret;
    }

    int divisorUpTo(int max) {
        return random.nextInt(2, max + 1);
    }
}
