package dev.guesswork.judge.shim;

import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.LongStream;

/**
 * What a program gets for {@code new Random}, or extends. A free draw is the JDK's own, and so is the complaint about a
 * bad bound. The JDK works out the draws that are not overridden from ones that are.
 */
public class HeldRandom extends Random {
    private static final long serialVersionUID = 1;
    private static final double HAIR = 1e-9;

    /** A few floats short of 1, so that {@code f * 100 + 50} does not round up to 150. */
    private static final float HIGHEST_FLOAT = 1 - 0x1p-21f;

    public HeldRandom() {
        super(dice().nextSeed());
    }

    public HeldRandom(long seed) {
        super(seed);
    }

    @Override
    public boolean nextBoolean() {
        return dice().steer() ? dice().isHighest : super.nextBoolean();
    }

    @Override
    public int nextInt() {
        return dice().steer() ? (int) dice().unboundedEnd(Integer.MAX_VALUE) : super.nextInt();
    }

    @Override
    public int nextInt(int bound) {
        return bound > 0 && dice().steer() ? (int) dice().end(0, bound) : super.nextInt(bound);
    }

    @Override
    public int nextInt(int origin, int bound) {
        return bound > origin && dice().steer() ? (int) dice().end(origin, bound) : super.nextInt(origin, bound);
    }

    @Override
    public long nextLong() {
        return dice().steer() ? dice().unboundedEnd(Long.MAX_VALUE) : super.nextLong();
    }

    @Override
    public long nextLong(long bound) {
        return bound > 0 && dice().steer() ? dice().end(0, bound) : super.nextLong(bound);
    }

    @Override
    public long nextLong(long origin, long bound) {
        return bound > origin && dice().steer() ? dice().end(origin, bound) : super.nextLong(origin, bound);
    }

    @Override
    public float nextFloat() {
        if (!dice().steer()) {
            return super.nextFloat();
        }
        return dice().isHighest ? HIGHEST_FLOAT : (float) HAIR;
    }

    @Override
    public double nextDouble() {
        if (!dice().steer()) {
            return super.nextDouble();
        }
        return dice().isHighest ? 1 - HAIR : HAIR;
    }

    @Override
    public IntStream ints(int origin, int bound) {
        return ints(Long.MAX_VALUE, origin, bound);
    }

    @Override
    public IntStream ints(long size, int origin, int bound) {
        return size >= 0 && bound > origin && dice().isSteering()
                ? LongStream.range(0, size).mapToInt(each -> nextInt(origin, bound))
                : super.ints(size, origin, bound);
    }

    @Override
    public LongStream longs(long origin, long bound) {
        return longs(Long.MAX_VALUE, origin, bound);
    }

    @Override
    public LongStream longs(long size, long origin, long bound) {
        return size >= 0 && bound > origin && dice().isSteering()
                ? LongStream.range(0, size).map(each -> nextLong(origin, bound))
                : super.longs(size, origin, bound);
    }

    static Dice dice() {
        return Run.current().dice;
    }
}
