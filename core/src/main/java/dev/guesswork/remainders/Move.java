package dev.guesswork.remainders;

/**
 * A guess, and the divisor whose remainder it earns if it is wrong.
 *
 * @param divisor what to divide the secret by
 * @param guess the number guessed
 */
public record Move(int divisor, long guess) {
    /** {@return the move as {@code checkio} returns it, such as "[2, 99]"} */
    @Override
    public String toString() {
        return "[" + divisor + ", " + guess + "]";
    }
}
