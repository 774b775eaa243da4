package dev.guesswork.judge.shim;

/** Takes the place of {@code ThreadLocalRandom}, which can be neither seeded nor extended. */
public final class HeldThreadLocalRandom extends HeldRandom {
    private static final long serialVersionUID = 1;

    /** False while {@code Random}'s constructor sets the seed. */
    private final boolean isSeeded;

    HeldThreadLocalRandom() {
        isSeeded = true;
    }

    public static HeldThreadLocalRandom current() {
        return dice().shared();
    }

    @Override
    public synchronized void setSeed(long seed) {
        if (isSeeded) {
            throw new UnsupportedOperationException();
        }
        super.setSeed(seed);
    }
}
