package dev.guesswork.remainders;

import dev.guesswork.remainders.Splits.Split;
import java.util.HashMap;
import java.util.Map;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Finds the fewest guesses within which a win can be forced. A guess takes a number out of one class only, so a split
 * forces a win within {@code n} when all its classes but one can be won within {@code n - 1}, and some guess brings the
 * last one down to that. The shortcuts are {@link RemaindersSolver}'s.
 */
final class ForceSearch {
    /** A first move, and the guesses within which it wins. */
    record Plan(int guesses, int divisor, int bit) {}

    private final Map<Shape, Plan> memo = new HashMap<>();

    int guessesToForce(Shape shape) {
        return best(shape).guesses();
    }

    Plan best(Shape shape) {
        if (shape.isPlain()) {
            return new Plan(shape.size(), 2, 0);
        }
        Plan best = memo.get(shape);
        for (int guesses = shape.leastWorst(); best == null; guesses++) {
            best = within(guesses, shape);
        }
        memo.putIfAbsent(shape, best);
        return best;
    }

    private @Nullable Plan within(int guesses, Shape shape) {
        for (Split split : shape.splits().useful()) {
            Shape[] parts = shape.deal(split);
            int[] tooHard = IntStream.range(0, parts.length)
                    .filter(part -> !canForce(parts[part], guesses - 1))
                    .limit(2)
                    .toArray();
            if (tooHard.length == 0) {
                return new Plan(guesses, split.divisor(), 0);
            }
            if (tooHard.length == 1) {
                Shape part = parts[tooHard[0]];
                for (int bit : part.guesses()) {
                    if (canForce(part.without(bit), guesses - 1)) {
                        return new Plan(guesses, split.divisor(), part.bitBeforeDeal(bit, tooHard[0], split));
                    }
                }
            }
        }
        return null;
    }

    private boolean canForce(Shape shape, int guesses) {
        return shape.leastWorst() <= guesses && guessesToForce(shape) <= guesses;
    }
}
