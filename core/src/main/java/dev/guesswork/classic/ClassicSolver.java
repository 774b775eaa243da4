package dev.guesswork.classic;

import dev.guesswork.core.Effort;
import dev.guesswork.core.GuessSolver;
import dev.guesswork.core.Range;
import dev.guesswork.internal.Checks;
import java.math.BigInteger;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Solves classic at once, at any size. It keeps no state, so threads may share it.
 *
 * <p>A guess with {@code b} numbers below it and {@code a} above needs {@code n + total(b) + total(a)} guesses over
 * all {@code n} secrets. No search is needed for {@code total}: a strategy is a binary tree with one secret at each
 * node, so at most 2<sup>j-1</sup> secrets can be found on guess {@code j}. Halving fills each of those levels before
 * the next, so nothing beats it in the total or in the worst case. With {@code k} the bit length of {@code n}, the
 * levels add up to {@code (n + 1) k - }2<sup>k</sup>{@code  + 1}.
 */
public final class ClassicSolver implements GuessSolver<ClassicPosition, Long> {
    /** Makes a solver, which serves any rules. */
    public ClassicSolver() {}

    /** {@return the middle number, or the lower of the middle two} */
    @Override
    public Long best(ClassicPosition position) {
        Checks.notOver(position);
        return position.possible().min() + (position.count() - 1) / 2;
    }

    /**
     * {@return every best guess} They are those that leave each side with all its levels full but the last.
     *
     * @param position a position that is not over
     */
    public Range bestGuesses(ClassicPosition position) {
        Checks.notOver(position);
        long most = Long.highestOneBit(position.count()) - 1;
        long fewest = Math.max(most / 2, position.count() - 1 - most);
        return new Range(position.possible().min() + fewest, position.possible().max() - fewest);
    }

    @Override
    public Effort value(ClassicPosition position, Long guess) {
        BigInteger total = BigInteger.valueOf(position.count());
        int longest = 0;
        for (var reply : position.replies(guess)) {
            ClassicPosition next = position.after(guess, reply);
            if (!next.isOver()) {
                total = total.add(total(next.count()));
                longest = Math.max(longest, levels(next.count()));
            }
        }
        return new Effort(total, position.count(), 1 + longest);
    }

    @Override
    public int guessesToForce(ClassicPosition position) {
        return position.isOver() ? 0 : levels(position.count());
    }

    /**
     * {@return how many secrets best play finds on its first guess, on its second, and so on}
     *
     * @param position a position that is not over
     */
    public List<Long> winsByGuess(ClassicPosition position) {
        Checks.notOver(position);
        return IntStream.range(0, levels(position.count()))
                .mapToObj(level -> Math.min(1L << level, position.count() - (1L << level) + 1))
                .toList();
    }

    private static int levels(long count) {
        return Long.SIZE - Long.numberOfLeadingZeros(count);
    }

    private static BigInteger total(long count) {
        int levels = levels(count);
        return BigInteger.valueOf(count + 1)
                .multiply(BigInteger.valueOf(levels))
                .subtract(BigInteger.valueOf((1L << levels) - 1));
    }
}
