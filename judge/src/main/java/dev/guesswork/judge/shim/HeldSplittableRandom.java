package dev.guesswork.judge.shim;

import java.util.SplittableRandom;

/** Takes the place of {@code SplittableRandom}, which is final, and gives the same numbers for a seed. */
public final class HeldSplittableRandom extends HeldRandom {
    private static final long serialVersionUID = 1;

    private final transient SplittableRandom free;

    public HeldSplittableRandom() {
        this(dice().nextSeed());
    }

    public HeldSplittableRandom(long seed) {
        super(seed);
        free = new SplittableRandom(seed);
    }

    @Override
    protected int next(int bits) {
        return free.nextInt() >>> (Integer.SIZE - bits);
    }

    @Override
    public int nextInt(int bound) {
        return bound > 0 && dice().isSteering() ? super.nextInt(bound) : free.nextInt(bound);
    }

    @Override
    public long nextLong() {
        return dice().isSteering() ? super.nextLong() : free.nextLong();
    }

    @Override
    public double nextDouble() {
        return dice().isSteering() ? super.nextDouble() : free.nextDouble();
    }
}
