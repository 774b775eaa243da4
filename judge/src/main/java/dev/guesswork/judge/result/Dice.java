package dev.guesswork.judge.result;

import java.util.Locale;

/**
 * What a program's shim makes of its random numbers in one run.
 *
 * @param seed from 0 to 2^30 - 1
 * @param modulus a steered draw with no bounds, such as C's {@code rand()}, is 0 or -1 modulo this
 */
public record Dice(long seed, Steer steer, long modulus) {
    public enum Steer {
        /** Nothing is held: the program meets real chance and the real clock. */
        LOOSE,
        FREE,
        /** The first draws give the lowest result that they can, even from a fixed seed. */
        LOWEST,
        HIGHEST
    }

    public static final Dice LOOSE = new Dice(0, Steer.LOOSE, 1);

    public static Dice seeded(long seed) {
        return new Dice(seed, Steer.FREE, 1);
    }

    /** As the shims read it. */
    public String line() {
        return steer == Steer.LOOSE ? "" : seed + " " + steer.name().toLowerCase(Locale.ROOT) + " " + modulus;
    }
}
