package dev.guesswork.internal;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;

/** Rounds to two decimals. */
final class Hundredths {
    private static final BigDecimal ONE = new BigDecimal("0.01");

    private Hundredths() {}

    static BigDecimal nearest(BigDecimal value) {
        return value.setScale(2, RoundingMode.HALF_UP);
    }

    /**
     * Rounds each part up or down so that they add up to their rounded sum. Those that would lose most go up: 0.146,
     * 0.077 and 0.118 make 0.34, and become 0.14, 0.08 and 0.12.
     */
    static List<BigDecimal> addingUp(List<BigDecimal> parts) {
        List<BigDecimal> rounded = new ArrayList<>();
        List<BigDecimal> lost = new ArrayList<>();
        for (BigDecimal part : parts) {
            BigDecimal down = part.setScale(2, RoundingMode.DOWN);
            rounded.add(down);
            lost.add(part.subtract(down));
        }
        BigDecimal missing = nearest(lost.stream().reduce(BigDecimal.ZERO, BigDecimal::add));
        IntStream.range(0, parts.size())
                .boxed()
                .sorted(Comparator.comparing(lost::get, Comparator.reverseOrder()))
                .limit(missing.movePointRight(2).longValue())
                .forEach(index -> rounded.set(index, rounded.get(index).add(ONE)));
        return rounded;
    }
}
