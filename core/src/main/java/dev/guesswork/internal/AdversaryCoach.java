package dev.guesswork.internal;

import dev.guesswork.core.Coach;
import dev.guesswork.core.Match;
import dev.guesswork.core.Position;
import dev.guesswork.core.Review;
import dev.guesswork.core.Scorecard;
import java.math.BigDecimal;
import java.util.List;

/** Coaches a game against the adversary, in guesses that it can force. A win takes exactly par plus the costs. */
public record AdversaryCoach<P extends Position<P, M, R>, M, R>(ForcingSolver<P, M, R> solver, Adviser<P, M, R> adviser)
        implements Coach<P, M, R> {
    @Override
    public Scorecard<M> score(Match<P, M, R> match) {
        Findings<M> findings = Findings.of(match, solver, guesses -> BigDecimal.valueOf(guesses.longValue()));
        int par = solver.value(match.start());
        Review<M> review = new Review<>(
                findings.steps(),
                findings.skill(step -> findings.atACostOf(guesses(findings.totalCost()))),
                "Against the adversary there is no luck to be had.",
                "Par is " + Words.count(par, "guess") + ": best play needs no more, and the adversary allows no fewer.",
                adviser.onMatch(match, findings, par));
        List<String> figures = findings.steps().stream()
                .map(step -> step.isBest() ? "none" : guesses(step.cost()))
                .toList();
        return new Scorecard<>(review, "Cost", figures);
    }

    private static String guesses(BigDecimal cost) {
        return Words.count(cost.longValue(), "guess");
    }
}
