package dev.guesswork.internal;

import dev.guesswork.core.Effort;
import dev.guesswork.core.Match;
import dev.guesswork.core.Position;
import dev.guesswork.core.Review;
import dev.guesswork.core.Review.Step;
import dev.guesswork.core.Solver;
import dev.guesswork.core.Turn;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.stream.IntStream;

/**
 * Builds reviews. A game's result is par, plus what the player's moves cost, plus luck; the solver gives the first two,
 * and luck is whatever remains.
 */
public final class Coach {
    private static final BigDecimal SMALLEST_SHOWN = new BigDecimal("0.01");

    private Coach() {}

    /** Reviews a game of one player. {@code advise} is given the costliest turn and a best move for it. */
    public static <P extends Position<P, M, R>, M, R> Review<M> review(
            Match<P, M, R> match, Solver<P, M, Effort> solver, BiFunction<Turn<P, M, R>, M, String> advise) {
        List<Step<M>> steps = steps(match, solver, Effort::mean);
        Effort par = solver.value(match.start());
        BigDecimal cost = totalCost(steps);
        return new Review<>(
                steps,
                skill(steps, cost.signum() == 0 ? "a longer worst case" : amount(cost) + " guesses on average"),
                match.isWon()
                        ? luck(steps, par.mean().add(cost))
                        : "The number was not found, so luck did not rescue you.",
                "Par is " + amount(par.mean())
                        + " guesses, which is best play's average from this start. It can take up to " + par.worstCase()
                        + ".",
                costliest(steps)
                        .map(step -> advise.apply(match.turns().get(step.turn() - 1), step.best()))
                        .orElse(
                                match.isWon()
                                        ? "Keep doing just this, and try a bigger range to see if you still can."
                                        : "Keep playing like this, but allow yourself " + par.worstCase()
                                                + " guesses to be sure of a win."));
    }

    /** Sets each move beside a best move. {@code measure} turns a value into the unit of cost. */
    public static <P extends Position<P, M, R>, M, R, V extends Comparable<V>> List<Step<M>> steps(
            Match<P, M, R> match, Solver<P, M, V> solver, Function<V, BigDecimal> measure) {
        return IntStream.range(0, match.turns().size())
                .mapToObj(index -> {
                    Turn<P, M, R> turn = match.turns().get(index);
                    V played = solver.value(turn.before(), turn.move());
                    V ideal = solver.value(turn.before());
                    M best = played.compareTo(ideal) == 0 ? turn.move() : solver.best(turn.before());
                    BigDecimal cost =
                            measure.apply(played).subtract(measure.apply(ideal)).abs();
                    return new Step<>(index + 1, turn.before().count(), turn.move(), best, cost);
                })
                .toList();
    }

    public static <M> Optional<Step<M>> costliest(List<Step<M>> steps) {
        return steps.stream().filter(step -> !step.isBest()).max(Comparator.comparing(Step::cost));
    }

    public static <M> BigDecimal totalCost(List<Step<M>> steps) {
        return steps.stream().map(Step::cost).reduce(BigDecimal.ZERO, BigDecimal::add);
    }

    public static <M> String skill(List<Step<M>> steps, String cost) {
        long mistakes = steps.stream().filter(step -> !step.isBest()).count();
        if (mistakes == 0) {
            return steps.isEmpty() ? "You had no move to make." : "Every move was a best move.";
        }
        String share = mistakes == steps.size() ? "Each" : Long.toString(mistakes);
        String which = steps.size() == 1 ? "Your one move" : share + " of your " + steps.size() + " moves";
        return which + " could have been better, at a cost of " + cost + ".";
    }

    /** Two decimals, except that something above zero is never shown as zero. */
    public static String amount(BigDecimal value) {
        return value.compareTo(SMALLEST_SHOWN) < 0
                ? "under " + SMALLEST_SHOWN
                : value.setScale(2, RoundingMode.HALF_UP).toPlainString();
    }

    private static <M> String luck(List<Step<M>> steps, BigDecimal deserved) {
        String facts = "your moves deserved " + amount(deserved) + " guesses, and you took " + steps.size() + ".";
        int guessesSaved = deserved.setScale(0, RoundingMode.HALF_UP).intValueExact() - steps.size();
        if (!steps.get(steps.size() - 1).isBest()) {
            return "A lucky win, since even the winning move could have been better: " + facts;
        }
        if (guessesSaved > 0) {
            return (costliest(steps).isPresent() ? "A lucky win: " : "Luck helped too: ") + facts;
        }
        return (guessesSaved < 0 ? "Luck was against you: " : "Luck played little part: ") + facts;
    }
}
