package dev.guesswork.remainders;

import dev.guesswork.remainders.Splits.Split;
import java.util.HashMap;
import java.util.Map;

/** Finds the fewest guesses in all and, among such strategies, the smallest worst case. See {@link RemaindersSolver}. */
final class MeanSearch {
    /** A first move, and what it achieves when best play follows. */
    record Plan(int total, int worst, int divisor, int bit) {
        boolean isBeatenBy(int otherTotal, int otherWorst) {
            return otherTotal < total || (otherTotal == total && otherWorst < worst);
        }
    }

    private static final Plan NONE_YET = new Plan(Integer.MAX_VALUE, Integer.MAX_VALUE, 0, 0);

    private final Map<Shape, Plan> memo = new HashMap<>();

    Plan best(Shape shape) {
        if (shape.isPlain()) {
            return new Plan(shape.size() * (shape.size() + 1) / 2, shape.size(), 2, 0);
        }
        Plan best = memo.get(shape);
        if (best == null) {
            best = NONE_YET;
            for (Split split : shape.splits().useful()) {
                if (best.isBeatenBy(shape.leastTotal(), shape.leastWorst())) {
                    best = improve(best, shape, split);
                }
            }
            memo.put(shape, best);
        }
        return best;
    }

    /** Returns the best plan that starts with the split, unless the one in hand is as good. */
    private Plan improve(Plan best, Shape shape, Split split) {
        Shape[] parts = shape.deal(split);
        if (!best.isBeatenBy(leastTotal(shape, parts), shape.leastWorst())) {
            return best;
        }
        Plan[] plans = new Plan[parts.length];
        int total = shape.size();
        for (int part = 0; part < parts.length; part++) {
            plans[part] = best(parts[part]);
            total += plans[part].total();
        }
        for (int part = 0; part < parts.length; part++) {
            int othersTotal = total - plans[part].total();
            int othersWorst = worstExcept(plans, part);
            int left = parts[part].size() - 1;
            for (int bit : parts[part].guesses()) {
                if (!best.isBeatenBy(
                        othersTotal + split.next().leastTotal(left),
                        1 + Math.max(othersWorst, split.next().leastWorst(left)))) {
                    break;
                }
                Plan rest = best(parts[part].without(bit));
                int worst = 1 + Math.max(othersWorst, rest.worst());
                if (best.isBeatenBy(othersTotal + rest.total(), worst)) {
                    int guess = parts[part].bitBeforeDeal(bit, part, split);
                    best = new Plan(othersTotal + rest.total(), worst, split.divisor(), guess);
                }
            }
        }
        return best;
    }

    /** The guess takes one number out of one class, which lowers that class's bound by its least worst case. */
    private static int leastTotal(Shape shape, Shape[] parts) {
        int total = shape.size();
        int saving = 0;
        for (Shape part : parts) {
            total += part.leastTotal();
            saving = Math.max(saving, part.leastWorst());
        }
        return total - saving;
    }

    private static int worstExcept(Plan[] plans, int except) {
        int worst = 0;
        for (int part = 0; part < plans.length; part++) {
            if (part != except) {
                worst = Math.max(worst, plans[part].worst());
            }
        }
        return worst;
    }
}
