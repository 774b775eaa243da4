package dev.guesswork.remainders;

import dev.guesswork.core.Range;
import java.util.Arrays;
import java.util.BitSet;
import java.util.stream.LongStream;

/**
 * An immutable set of numbers: evenly spaced ones, which is all that clues can leave, less those guessed. Its size in
 * memory depends on the guesses and not on the range.
 */
final class Candidates {
    private static final Candidates NONE = new Candidates(0, 1, 0, new long[0]);

    private final long first;
    private final long step;
    private final long length;

    /** Sorted, and all among the evenly spaced numbers. */
    private final long[] guessed;

    private Candidates(long first, long step, long length, long[] guessed) {
        this.first = first;
        this.step = step;
        this.length = length;
        this.guessed = guessed;
    }

    static Candidates of(Range range) {
        return new Candidates(range.min(), 1, range.count(), new long[0]);
    }

    long count() {
        return length - guessed.length;
    }

    long step() {
        return step;
    }

    LongStream numbers() {
        return LongStream.range(0, length).map(index -> first + index * step).filter(number -> !isGuessed(number));
    }

    long smallest() {
        long number = first;
        while (isGuessed(number)) {
            number += step;
        }
        return number;
    }

    /** Bit {@code i} is set if the number {@code i} steps above the first is in the set, which must be small. */
    BitSet bits() {
        BitSet bits = new BitSet();
        bits.set(0, (int) length);
        for (long number : guessed) {
            bits.clear((int) ((number - first) / step));
        }
        return bits;
    }

    boolean contains(long number) {
        return number >= first
                && number <= first + (length - 1) * step
                && (number - first) % step == 0
                && !isGuessed(number);
    }

    Candidates without(long number) {
        if (!contains(number)) {
            return this;
        }
        int place = -Arrays.binarySearch(guessed, number) - 1;
        long[] more = Arrays.copyOf(guessed, guessed.length + 1);
        System.arraycopy(guessed, place, more, place + 1, guessed.length - place);
        more[place] = number;
        return new Candidates(first, step, length, more);
    }

    Candidates fitting(Clue clue) {
        int period = classes(step, clue.divisor());
        for (int index = 0; index < Math.min(period, length); index++) {
            long start = first + index * step;
            if (fits(start, clue)) {
                long left = (length - 1 - index) / period + 1;
                long[] stillGuessed = period == 1
                        ? guessed
                        : Arrays.stream(guessed)
                                .filter(number -> fits(number, clue))
                                .toArray();
                // A lone number needs no step, and a step that kept growing would overflow.
                return new Candidates(start, left == 1 ? 1 : step * period, left, stillGuessed);
            }
        }
        return NONE;
    }

    /** How many remainders by {@code divisor} a long enough run of numbers {@code step} apart takes. */
    static int classes(long step, int divisor) {
        int gcd = divisor;
        for (int rest = (int) (step % divisor); rest != 0; ) {
            int next = gcd % rest;
            gcd = rest;
            rest = next;
        }
        return divisor / gcd;
    }

    private static boolean fits(long number, Clue clue) {
        return Math.floorMod(number, clue.divisor()) == clue.remainder();
    }

    private boolean isGuessed(long number) {
        return Arrays.binarySearch(guessed, number) >= 0;
    }
}
