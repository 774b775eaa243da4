package dev.guesswork.remainders;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * What the divisors can still tell about numbers that are a given step apart: the splits worth trying, and the lower
 * bounds that follow from counting. {@link RemaindersSolver} says why both are safe.
 */
final class Splits {
    /** A divisor, the number of classes that it deals the numbers into, and what can be done inside a class. */
    record Split(int divisor, int classes, Splits next) {}

    /** Makes each step's splits once, so that they can be compared by identity. */
    static final class Catalogue {
        private final RemaindersRules rules;
        private final Map<Integer, Splits> byStep = new HashMap<>();

        Catalogue(RemaindersRules rules) {
            this.rules = rules;
        }

        Splits forStep(int step) {
            Splits splits = byStep.get(step);
            if (splits == null) {
                splits = new Splits(step, this);
                byStep.put(step, splits);
            }
            return splits;
        }
    }

    private final List<Split> useful = new ArrayList<>();
    private final int period;
    private final int[] leastWorst;
    private final int[] leastTotal;

    private Splits(int step, Catalogue catalogue) {
        int maxDivisor = catalogue.rules.maxDivisor();
        for (int classes = maxDivisor; classes >= 2; classes--) {
            for (int divisor = classes; divisor <= maxDivisor; divisor += classes) {
                if (Candidates.classes(step, divisor) == classes && !isDominated(classes)) {
                    useful.add(new Split(divisor, classes, catalogue.forStep(step * classes)));
                }
            }
        }
        period = useful.isEmpty() ? 1 : useful.get(0).classes() * useful.get(0).next().period;

        int maxSize = (int) (catalogue.rules.range().count() - 1) / step + 1;
        leastWorst = new int[maxSize + 1];
        leastTotal = new int[maxSize + 1];
        for (int size = 1; size <= maxSize; size++) {
            leastWorst[size] = size;
            for (Split split : useful) {
                int largestClass = -Math.floorDiv(1 - size, split.classes());
                leastWorst[size] = Math.min(leastWorst[size], 1 + split.next().leastWorst[largestClass]);
            }
            leastTotal[size] = leastTotal[size - 1] + leastWorst[size];
        }
    }

    /** The splits that no other refines, finest first; none once no divisor tells anything. */
    List<Split> useful() {
        return useful;
    }

    /** Numbers this many steps apart give the same remainder by every divisor. */
    int period() {
        return period;
    }

    /** No strategy finds {@code size} numbers within fewer guesses. */
    int leastWorst(int size) {
        return leastWorst[size];
    }

    /** No strategy finds {@code size} numbers with fewer guesses in all. */
    int leastTotal(int size) {
        return leastTotal[size];
    }

    private boolean isDominated(int classes) {
        for (Split finer : useful) {
            if (finer.classes() % classes == 0) {
                return true;
            }
        }
        return false;
    }
}
