package dev.guesswork.core;

import java.util.Objects;
import java.util.Optional;
import java.util.random.RandomGenerator;
import java.util.stream.LongStream;
import org.jspecify.annotations.Nullable;

/**
 * The whole numbers from {@code min} to {@code max}, both included. It is never empty.
 *
 * @param min the smallest number
 * @param max the largest number
 */
public record Range(long min, long max) {
    /** The largest size of a bound, 10^18. Within it, no sum or difference of two bounds overflows. */
    public static final long LIMIT = 1_000_000_000_000_000_000L;

    /** 1 to 100, which every game uses unless told otherwise. */
    public static final Range STANDARD = new Range(1, 100);

    /**
     * Checks the bounds.
     *
     * @param min the smallest number
     * @param max the largest number
     * @throws IllegalArgumentException if they are out of order or past {@link #LIMIT}
     */
    public Range {
        if (min < -LIMIT || max > LIMIT) {
            throw new IllegalArgumentException((min < -LIMIT ? "min " + min : "max " + max)
                    + " is past the limit on bounds, which must be from -10^18 to 10^18.");
        }
        if (min > max) {
            throw new IllegalArgumentException(
                    "min " + min + " is above max " + max + ". The range needs at least one number.");
        }
    }

    /** {@return how many numbers there are} */
    public long count() {
        return max - min + 1;
    }

    /** {@return the numbers, smallest first} */
    public LongStream numbers() {
        return LongStream.rangeClosed(min, max);
    }

    /**
     * {@return whether a number is in the range}
     *
     * @param number any number
     */
    public boolean contains(long number) {
        return min <= number && number <= max;
    }

    /**
     * {@return a sentence saying that a number is outside the range, if it is}
     *
     * @param number any number
     */
    public Optional<String> objection(long number) {
        return contains(number)
                ? Optional.empty()
                : Optional.of(number + " is out of range. Choose a number from " + this + ".");
    }

    /**
     * {@return one of the numbers, each as likely as the others}
     *
     * @param random the source of chance
     */
    public long pick(RandomGenerator random) {
        return random.nextLong(min, max + 1);
    }

    // Written out, because linking a record's own equals and hashCode adds a tenth to a command's whole run.
    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Range that && min == that.min && max == that.max;
    }

    @Override
    public int hashCode() {
        return Objects.hash(min, max);
    }

    /** {@return the range in words, such as "1 to 100"} */
    @Override
    public String toString() {
        return min + " to " + max;
    }
}
