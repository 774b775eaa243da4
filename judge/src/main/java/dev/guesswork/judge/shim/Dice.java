package dev.guesswork.judge.shim;

import java.util.SplittableRandom;
import org.jspecify.annotations.Nullable;

/** The luck of one run: the seeds of its generators, and which end its first draws are steered to. */
final class Dice {
    /** Later draws are free, so that a loop which draws until it likes the result ends. All generators share them. */
    private static final int STEERED_DRAWS = 16;

    final boolean isHeld;
    final boolean isHighest;
    private final long modulus;
    private final SplittableRandom seeds;
    private volatile int steeredDraws;
    private @Nullable HeldThreadLocalRandom shared;

    /** @param setting "SEED STEER MODULUS", or empty to leave it all to chance */
    Dice(String setting) {
        String[] words = setting.strip().split(" ", -1);
        isHeld = !setting.isBlank();
        isHighest = isHeld && words[1].equals("highest");
        modulus = isHeld ? Long.parseLong(words[2]) : 1;
        seeds = isHeld ? new SplittableRandom(Long.parseLong(words[0])) : new SplittableRandom();
        steeredDraws = isHeld && !words[1].equals("free") ? STEERED_DRAWS : 0;
    }

    /** Well mixed, because {@code Random}'s first draws from neighbouring seeds are nearly the same. */
    synchronized long nextSeed() {
        return seeds.nextLong();
    }

    /** The generator behind every draw for which the program makes none of its own. */
    synchronized HeldThreadLocalRandom shared() {
        if (shared == null) {
            shared = new HeldThreadLocalRandom();
        }
        return shared;
    }

    boolean isSteering() {
        return steeredDraws > 0;
    }

    /** Uses up a steered draw, if one is left. */
    boolean steer() {
        if (!isSteering()) {
            return false;
        }
        synchronized (this) {
            return steeredDraws-- > 0;
        }
    }

    long end(long origin, long bound) {
        return isHighest ? bound - 1 : origin;
    }

    /** For a program that takes a remainder: 0 or -1 modulo any range that divides the modulus. */
    long unboundedEnd(long maximum) {
        return isHighest ? maximum / modulus * modulus - 1 : modulus;
    }
}
