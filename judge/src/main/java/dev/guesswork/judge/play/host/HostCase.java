package dev.guesswork.judge.play.host;

import dev.guesswork.judge.result.Case;
import dev.guesswork.judge.result.Dice;

/**
 * One run of a host. Runs with the same name have the same random numbers, and so the same secret.
 *
 * @param purpose empty for a game that counts; a check's name stands alone, with the number 0
 */
public record HostCase(String purpose, long number, Dice.Steer steer, long modulus) implements Case {
    public static HostCase of(String purpose, long number) {
        return new HostCase(purpose, number, Dice.Steer.FREE, 1);
    }

    public static HostCase study(long number) {
        return of("study", number + 1);
    }

    HostCase steered(Dice.Steer end, long by) {
        return new HostCase(purpose, number, end, by);
    }

    @Override
    public Dice dice(long seed) {
        return new Dice(seed, steer, modulus);
    }

    @Override
    public String name() {
        return (purpose + " " + (number == 0 ? "" : number)).strip();
    }
}
