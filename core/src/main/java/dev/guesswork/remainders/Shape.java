package dev.guesswork.remainders;

import dev.guesswork.remainders.Splits.Split;
import java.util.Arrays;
import java.util.BitSet;
import org.jspecify.annotations.Nullable;

/**
 * A position shifted to start at 0, as the searches see it. Bit {@code i} stands for the number that is {@code i} steps
 * above the smallest. It is immutable.
 */
final class Shape {
    private final Splits splits;
    private final BitSet bits;
    private final int size;

    /** Where bit 0 was in the set that this shape was cut from. It is no part of the shape's identity. */
    private final int offset;

    private Shape(Splits splits, BitSet unshifted) {
        this.splits = splits;
        this.offset = Math.max(0, unshifted.nextSetBit(0));
        this.bits = offset == 0 ? unshifted : unshifted.get(offset, unshifted.length());
        this.size = bits.cardinality();
    }

    static Shape of(Candidates candidates, Splits.Catalogue catalogue) {
        return new Shape(catalogue.forStep((int) candidates.step()), candidates.bits());
    }

    Splits splits() {
        return splits;
    }

    int size() {
        return size;
    }

    int leastTotal() {
        return splits.leastTotal(size);
    }

    int leastWorst() {
        return splits.leastWorst(size);
    }

    /** Whether nothing is left to do but guess the numbers one by one. */
    boolean isPlain() {
        return size <= 2 || splits.useful().isEmpty();
    }

    /** The classes of a split, some perhaps empty. Class {@code c} has the bits {@code c}, {@code c + classes}, ... */
    Shape[] deal(Split split) {
        int classes = split.classes();
        Shape[] parts = new Shape[classes];
        for (int part = 0; part < classes; part++) {
            BitSet dealt = new BitSet();
            for (int bit = part; bit < bits.length(); bit += classes) {
                dealt.set(bit / classes, bits.get(bit));
            }
            parts[part] = new Shape(split.next(), dealt);
        }
        return parts;
    }

    /** Which bit of the dealt shape a bit of this class was. */
    int bitBeforeDeal(int bit, int part, Split split) {
        return (offset + bit) * split.classes() + part;
    }

    /** The bits worth guessing: the lowest of each group that no divisor tells apart. */
    int[] guesses() {
        int[] guesses = new int[size];
        int count = 0;
        BitSet groups = new BitSet();
        for (int bit = bits.nextSetBit(0); bit >= 0; bit = bits.nextSetBit(bit + 1)) {
            if (!groups.get(bit % splits.period())) {
                groups.set(bit % splits.period());
                guesses[count++] = bit;
            }
        }
        return Arrays.copyOf(guesses, count);
    }

    Shape without(int bit) {
        BitSet rest = (BitSet) bits.clone();
        rest.clear(bit);
        return new Shape(splits, rest);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Shape that && splits.equals(that.splits) && bits.equals(that.bits);
    }

    @Override
    public int hashCode() {
        // BitSet's own hash folds the words together, which makes shapes that lack one bit collide.
        long hash = splits.period();
        for (long word : bits.toLongArray()) {
            hash = Long.rotateLeft((hash ^ word) * 0x9E3779B97F4A7C15L, 31);
        }
        return Long.hashCode(hash);
    }
}
