package dev.guesswork.judge.shim;

/** The time that a program sees while the dice are held. Its first reading is a moment made from the seed. */
final class Timeline {
    private static final long START_OF_2025 = 1_735_689_600_000_000_000L;
    private static final long YEAR = 365 * 86_400_000_000_000L;
    private static final long TICK = 1_000_000;
    /** Not a round number, so that a seed made from any digits of the clock changes. */
    private static final long TIME_TO_TYPE = 1_003_141_593;

    private final boolean isVirtual;
    private long now;
    private boolean wasRead;
    private long realStart;

    /** @param isVirtual whether only readings, input and skipped pauses move it, so that it repeats and a busy wait ends */
    Timeline(long seed, boolean isVirtual) {
        this.now = START_OF_2025 + Math.floorMod(seed, YEAR);
        this.isVirtual = isVirtual;
    }

    /** In nanoseconds since 1970. */
    synchronized long read() {
        if (!wasRead) {
            wasRead = true;
            realStart = System.nanoTime();
            return now;
        }
        if (isVirtual) {
            now += TICK;
            return now;
        }
        return now + (System.nanoTime() - realStart);
    }

    void letPlayerType() {
        if (isVirtual) {
            skip(TIME_TO_TYPE);
        }
    }

    /** A pause "for ever" counts as a year, which leaves the count far from overflowing. */
    synchronized void skip(long nanos) {
        now += Math.min(nanos, YEAR);
    }
}
