package dev.guesswork.judge.play.host;

import dev.guesswork.judge.result.Case;
import dev.guesswork.judge.result.Dice;
import java.util.List;
import java.util.stream.IntStream;

/** A game by its number. The purpose is empty for one that counts, and otherwise gives it other random numbers. */
public record HostCase(String purpose, long number) implements Case {
    public static List<HostCase> numbered(String purpose, int from, int until) {
        return IntStream.range(from, until)
                .mapToObj(number -> new HostCase(purpose, number))
                .toList();
    }

    /** A later game tests whether a secret is really fixed, so nothing of the judge's may have a hand in it. */
    @Override
    public Dice dice(long seed) {
        return purpose.equals("later") ? Dice.LOOSE : Dice.seeded(seed);
    }

    @Override
    public String name() {
        return (purpose + " " + number).strip();
    }
}
