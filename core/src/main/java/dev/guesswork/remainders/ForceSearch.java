package dev.guesswork.remainders;

import dev.guesswork.remainders.Splits.Split;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Finds the fewest guesses within which a win can be forced. A guess takes a number out of one class only, so a split
 * forces a win within {@code n} when all its classes but one can be won within {@code n - 1}, and some guess brings the
 * last one down to that. The shortcuts are {@link RemaindersSolver}'s.
 */
final class ForceSearch {
    private final Map<Shape, Integer> memo = new HashMap<>();

    int guessesToForce(Shape shape) {
        if (shape.isPlain()) {
            return shape.size();
        }
        Integer known = memo.get(shape);
        if (known != null) {
            return known;
        }
        int guesses = shape.leastWorst();
        while (!someSplitForces(shape, guesses)) {
            guesses++;
        }
        memo.put(shape, guesses);
        return guesses;
    }

    private boolean someSplitForces(Shape shape, int guesses) {
        for (Split split : shape.splits().useful()) {
            List<Shape> tooHard = Arrays.stream(shape.deal(split))
                    .filter(part -> !canForce(part, guesses - 1))
                    .limit(2)
                    .toList();
            if (tooHard.isEmpty() || (tooHard.size() == 1 && someGuessHelps(tooHard.get(0), guesses - 1))) {
                return true;
            }
        }
        return false;
    }

    private boolean someGuessHelps(Shape part, int guesses) {
        return Arrays.stream(part.guesses()).anyMatch(bit -> canForce(part.without(bit), guesses));
    }

    private boolean canForce(Shape shape, int guesses) {
        return shape.leastWorst() <= guesses && guessesToForce(shape) <= guesses;
    }
}
