package dev.guesswork.internal;

import dev.guesswork.core.Coach;
import dev.guesswork.core.Effort;
import dev.guesswork.core.Match;
import dev.guesswork.core.Position;
import dev.guesswork.core.Review;
import dev.guesswork.core.Review.Step;
import dev.guesswork.core.Scorecard;
import dev.guesswork.core.Solver;
import java.math.BigDecimal;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Coaches a search for a random secret, in guesses on average. A game's result is par, plus what the moves cost, plus
 * luck. The first two are rounded before anything is said, so that no sentence disagrees with a figure that is shown.
 */
public record AverageCoach<P extends Position<P, M, R>, M, R>(Solver<P, M, Effort> solver, Adviser<P, M, R> adviser)
        implements Coach<P, M, R> {
    private static final BigDecimal LEAST_LUCK = new BigDecimal("0.5");

    @Override
    public Scorecard<M> score(Match<P, M, R> match) {
        Findings<M> findings = Findings.of(match, solver, Effort::mean);
        List<Step<M>> steps = findings.steps();
        Effort bestPlay = solver.value(match.start());
        BigDecimal par = Hundredths.nearest(bestPlay.mean());
        BigDecimal total = Hundredths.nearest(findings.totalCost());
        List<BigDecimal> costs =
                Hundredths.addingUp(steps.stream().map(Step::cost).toList());

        Review<M> review = new Review<>(
                steps,
                findings.skill(step -> findings.atACostOf(cost(findings.totalCost(), total))),
                luck(match.isWon(), par.add(total), steps.size(), findings.mistakes() > 0),
                "Par is " + par + " guesses, which is best play's average from this start. It can take up to "
                        + Words.grouped(bestPlay.worstCase()) + ".",
                adviser.onMatch(match, findings, bestPlay.worstCase()));
        List<String> figures = IntStream.range(0, steps.size())
                .mapToObj(at ->
                        steps.get(at).isBest() ? "none" : cost(steps.get(at).cost(), costs.get(at)))
                .toList();
        return new Scorecard<>(review, "Cost", figures);
    }

    private static String cost(BigDecimal exact, BigDecimal rounded) {
        if (exact.signum() == 0) {
            return "a longer worst case";
        }
        return rounded.signum() == 0 ? "under 0.01 guesses" : rounded + " guesses";
    }

    private static String luck(boolean won, BigDecimal deserved, int made, boolean erred) {
        String facts = "your moves deserved " + deserved + " guesses, and you ";
        // A search that has not ended needs at least one more guess.
        BigDecimal saved = deserved.subtract(BigDecimal.valueOf(won ? made : made + 1L));
        boolean lucky = saved.compareTo(LEAST_LUCK) >= 0;
        boolean unlucky = saved.negate().compareTo(LEAST_LUCK) >= 0;
        if (!won) {
            return (unlucky ? "Luck was against you: " : "The number was not found: ") + facts + "needed more than "
                    + Words.grouped(made) + ".";
        }
        String verdict = "Luck played little part: ";
        if (lucky) {
            verdict = erred ? "A lucky win: " : "Luck helped too: ";
        } else if (unlucky) {
            verdict = "Luck was against you: ";
        }
        return verdict + facts + "took " + Words.grouped(made) + ".";
    }
}
