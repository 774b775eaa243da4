package dev.guesswork.internal;

import dev.guesswork.core.Match;
import dev.guesswork.core.Position;
import dev.guesswork.core.Review.Step;
import dev.guesswork.core.Solver;
import dev.guesswork.core.Turn;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;

/** One player's moves, each set beside a best move. Every coach starts from these. */
public record Findings<M>(List<Step<M>> steps) {
    /** {@code measure} turns the solver's value of a move into the unit of cost. */
    public static <P extends Position<P, M, R>, M, R, V extends Comparable<V>> Findings<M> of(
            Match<P, M, R> match, Solver<P, M, V> solver, Function<V, BigDecimal> measure) {
        List<Step<M>> steps = new ArrayList<>();
        for (Turn<P, M, R> turn : match.turns()) {
            M best = solver.best(turn.before());
            V ideal = solver.value(turn.before(), best);
            V played = solver.value(turn.before(), turn.move());
            steps.add(new Step<>(
                    steps.size() + 1,
                    turn.before().count(),
                    turn.move(),
                    played.compareTo(ideal) == 0 ? turn.move() : best,
                    measure.apply(played).subtract(measure.apply(ideal)).abs()));
        }
        return new Findings<>(steps);
    }

    public Findings<M> only(Predicate<Step<M>> wanted) {
        return new Findings<>(steps.stream().filter(wanted).toList());
    }

    public long mistakes() {
        return steps.stream().filter(step -> !step.isBest()).count();
    }

    public BigDecimal totalCost() {
        return steps.stream().map(Step::cost).reduce(BigDecimal.ZERO, BigDecimal::add);
    }

    /** The sentence on skill. {@code consequence} ends it, and is given the costliest mistake. */
    public String skill(Function<Step<M>, String> consequence) {
        String share = mistakes() == steps.size() ? "Each" : Words.grouped(mistakes());
        String which = steps.size() == 1 ? "Your one move" : share + " of your " + Words.count(steps.size(), "move");
        return costliest()
                .map(step -> which + " could have been better" + consequence.apply(step) + ".")
                .orElse(steps.isEmpty() ? "You had no move to make." : "Every move was a best move.");
    }

    /** A consequence that cannot be taken for the cost of each move. */
    public String atACostOf(String total) {
        return (mistakes() == 1 ? ", at a cost of " : ", at a total cost of ") + total;
    }

    /** The sentence of advice: on the costliest mistake if there was one, and on moves only if there were any. */
    public String advice(Function<Step<M>, String> onMistake, String onBestPlay) {
        return steps.isEmpty()
                ? "There is nothing to learn from this game, so play another."
                : costliest().map(onMistake).orElse(onBestPlay);
    }

    private Optional<Step<M>> costliest() {
        return steps.stream().filter(step -> !step.isBest()).max(Comparator.comparing(Step::cost));
    }
}
