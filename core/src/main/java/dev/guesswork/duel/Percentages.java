package dev.guesswork.duel;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.List;
import java.util.stream.Stream;

/** Writes chances as percentages with one decimal, or as many more as it takes not to mislead. */
final class Percentages {
    private Percentages() {}

    static String of(Chance chance) {
        return beside(chance, chance);
    }

    /** Two chances that differ never look alike, and only a sure thing is 0% or 100%. */
    static String beside(Chance chance, Chance other) {
        List<BigDecimal> exact = Stream.of(chance, other, new Chance(0, 1), new Chance(1, 1))
                .map(each -> each.probability().movePointRight(2))
                .toList();
        int decimals = 1;
        while (misleads(exact, decimals)) {
            decimals++;
        }
        return exact.get(0).setScale(decimals, RoundingMode.HALF_UP).toPlainString() + "%";
    }

    private static boolean misleads(List<BigDecimal> exact, int decimals) {
        for (BigDecimal one : exact) {
            for (BigDecimal other : exact) {
                boolean lookAlike = one.setScale(decimals, RoundingMode.HALF_UP)
                                .compareTo(other.setScale(decimals, RoundingMode.HALF_DOWN))
                        == 0;
                // This also fails a value that lies halfway, since 81.3% and 18.8% would not add up for the two sides.
                if (lookAlike != (one.compareTo(other) == 0)) {
                    return true;
                }
            }
        }
        return false;
    }
}
