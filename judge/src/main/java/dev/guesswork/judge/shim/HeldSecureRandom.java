package dev.guesswork.judge.shim;

/** Takes the place of {@code SecureRandom}, for a program that only draws from it. */
public final class HeldSecureRandom extends HeldRandom {
    private static final long serialVersionUID = 1;

    /** False while {@code Random}'s constructor sets the seed. */
    private final boolean isSeeded;

    public HeldSecureRandom() {
        isSeeded = true;
    }

    public static HeldSecureRandom getInstanceStrong() {
        return new HeldSecureRandom();
    }

    /** A seed only adds to a secure generator's own, so it never makes the draws repeat. */
    @Override
    public synchronized void setSeed(long seed) {
        if (!isSeeded) {
            super.setSeed(seed);
        }
    }
}
