package dev.guesswork.plain;

import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.stream.IntStream;

/**
 * Remainders by plain search: every possible number tried with every divisor that tells something, memoised on the
 * position shifted to start at 0. It shares no code with the product, and serves as the tests' oracle and the
 * benchmarks' baseline. Trying a divisor that tells nothing, while another does, would visit every subset of the range.
 */
public final class PlainRemainders {
    /** {@code total} and {@code worst} are best play's; {@code forced} may belong to another strategy. */
    public record Value(long total, int worst, int forced) {
        public Value orBetter(Value other) {
            Value mean = total < other.total || (total == other.total && worst <= other.worst) ? this : other;
            return new Value(mean.total, mean.worst, Math.min(forced, other.forced));
        }
    }

    private static final class Key {
        private final int[] numbers;

        Key(int[] numbers) {
            this.numbers = numbers;
        }

        @Override
        public boolean equals(Object other) {
            return other instanceof Key that && Arrays.equals(numbers, that.numbers);
        }

        @Override
        public int hashCode() {
            return Arrays.hashCode(numbers);
        }
    }

    private final int maxDivisor;
    private final Map<Key, Value> memo = new HashMap<>();

    public PlainRemainders(int maxDivisor) {
        this.maxDivisor = maxDivisor;
    }

    /** The guesses of every game on 1 to {@code max}, added up. */
    public long totalGuesses(int max) {
        long total = 0;
        for (int divisor = 2; divisor <= maxDivisor; divisor++) {
            for (int[] opening : classes(IntStream.rangeClosed(1, max).toArray(), divisor, 0)) {
                total += value(opening).total;
            }
        }
        return total;
    }

    public Value value(int[] numbers) {
        if (numbers.length == 0) {
            return new Value(0, 0, 0);
        }
        int[] shifted = new int[numbers.length];
        Arrays.setAll(shifted, index -> numbers[index] - numbers[0]);
        Key key = new Key(shifted);
        Value best = memo.get(key);
        if (best == null) {
            best = search(shifted);
            memo.put(key, best);
        }
        return best;
    }

    public Value value(int[] numbers, int divisor, int guess) {
        long total = numbers.length;
        int worst = 0;
        int forced = 0;
        for (int[] part : classes(numbers, divisor, guess)) {
            Value value = value(part);
            total += value.total;
            worst = Math.max(worst, value.worst);
            forced = Math.max(forced, value.forced);
        }
        return new Value(total, worst + 1, forced + 1);
    }

    private Value search(int[] shifted) {
        Value best = null;
        for (int divisor = 2; divisor <= maxDivisor; divisor++) {
            if (tellsSomething(shifted, divisor)) {
                for (int guess : shifted) {
                    Value value = value(shifted, divisor, guess);
                    best = best == null ? value : best.orBetter(value);
                }
            }
        }
        return best == null ? value(shifted, 2, 0) : best;
    }

    private static boolean tellsSomething(int[] shifted, int divisor) {
        for (int number : shifted) {
            if (number % divisor != 0) {
                return true;
            }
        }
        return false;
    }

    private static int[][] classes(int[] numbers, int divisor, int guess) {
        int[] sizes = new int[divisor];
        for (int number : numbers) {
            sizes[Math.floorMod(number, divisor)] += number == guess ? 0 : 1;
        }
        int[][] classes = new int[divisor][];
        Arrays.setAll(classes, remainder -> new int[sizes[remainder]]);
        for (int index = numbers.length - 1; index >= 0; index--) {
            if (numbers[index] != guess) {
                int remainder = Math.floorMod(numbers[index], divisor);
                classes[remainder][--sizes[remainder]] = numbers[index];
            }
        }
        return classes;
    }
}
