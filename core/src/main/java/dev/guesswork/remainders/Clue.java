package dev.guesswork.remainders;

import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The secret's remainder by a divisor.
 *
 * @param remainder from 0 to {@code divisor - 1}, for a negative secret too
 * @param divisor at least 2
 */
public record Clue(int remainder, int divisor) implements Answer {
    /**
     * Checks that some number could give the clue.
     *
     * @param remainder from 0 to {@code divisor - 1}
     * @param divisor at least 2
     * @throws IllegalArgumentException if either is outside those bounds
     */
    public Clue {
        if (divisor < 2) {
            throw new IllegalArgumentException("A divisor is at least 2, so it cannot be " + divisor + ".");
        }
        if (remainder < 0 || remainder >= divisor) {
            throw new IllegalArgumentException("A remainder by " + divisor + " is from 0 to " + (divisor - 1)
                    + ", so it cannot be " + remainder + ".");
        }
    }

    /**
     * {@return the clue that a number gives}
     *
     * @param number any number
     * @param divisor at least 2
     */
    public static Clue of(long number, int divisor) {
        return new Clue(divisor < 2 ? 0 : Math.floorMod(number, divisor), divisor);
    }

    // Written out, because linking a record's own equals and hashCode adds a tenth to a command's whole run.
    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Clue that && remainder == that.remainder && divisor == that.divisor;
    }

    @Override
    public int hashCode() {
        return Objects.hash(remainder, divisor);
    }

    /** {@return the clue as {@code checkio} gets it, such as "(1, 5)"} */
    @Override
    public String toString() {
        return "(" + remainder + ", " + divisor + ")";
    }
}
