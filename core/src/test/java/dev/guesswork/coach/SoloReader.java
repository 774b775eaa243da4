package dev.guesswork.coach;

import static dev.guesswork.coach.FactCheck.claim;
import static org.assertj.core.api.Assertions.assertThat;

import dev.guesswork.coach.FactCheck.Numbers;
import dev.guesswork.core.Effort;
import dev.guesswork.core.GuessSolver;
import dev.guesswork.core.Match;
import dev.guesswork.core.Position;
import dev.guesswork.core.Review;
import dev.guesswork.core.Review.Step;
import dev.guesswork.core.Scorecard;
import java.math.BigDecimal;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Predicate;

/** Checks the scorecard of a game of one player: each figure against the solver, and each sentence against those. */
record SoloReader(FactCheck facts) {
    private static final BigDecimal HUNDREDTH = new BigDecimal("0.01");

    <P extends Position<P, M, R>, M, R> void randomGame(
            Match<P, M, R> match, Scorecard<M> card, GuessSolver<P, M> solver) {
        Review<M> review = card.review();
        BigDecimal exactTotal = BigDecimal.ZERO;
        for (Step<M> step : review.steps()) {
            P position = before(match, step);
            Effort made = solver.value(position, step.move());
            Effort best = solver.value(position);
            BigDecimal cost = made.mean().subtract(best.mean());
            assertThat(step.cost()).isEqualByComparingTo(cost);
            assertThat(step.isBest()).isEqualTo(made.equals(best));
            facts.check(
                    card.figures().get(step.turn() - 1),
                    card,
                    claim("none", step.isBest()),
                    claim("a longer worst case", cost.signum() == 0 && made.worstCase() > best.worstCase()),
                    claim("under # guesses", said -> cost.signum() > 0 && cost.compareTo(said.at(0)) < 0),
                    claim("# guesses", said -> said.at(0).signum() > 0 && isNear(said.at(0), cost)));
            exactTotal = exactTotal.add(cost);
        }
        assertThat(isNear(total(card), exactTotal)).isTrue();
        skill(card, exactTotal);

        Effort par = solver.value(match.start());
        facts.check(
                review.par(),
                card,
                claim(
                        "Par is # guesses, which is best play's average from this start. It can take up to #.",
                        said -> isNear(said.at(0), par.mean()) && said.whole(1) == par.worstCase()));
        luck(card, match.isWon());
    }

    <P extends Position<P, M, R>, M, R> void forcedGame(
            Match<P, M, R> match, Scorecard<M> card, GuessSolver<P, M> solver) {
        Review<M> review = card.review();
        for (Step<M> step : review.steps()) {
            int cost = 1
                    + solver.guessesToForce(match.turns().get(step.turn() - 1).after())
                    - solver.guessesToForce(before(match, step));
            assertThat(step.cost()).isEqualByComparingTo(BigDecimal.valueOf(cost));
            assertThat(step.isBest()).isEqualTo(cost == 0);
            facts.check(
                    card.figures().get(step.turn() - 1),
                    card,
                    claim("none", cost == 0),
                    claim("# guess", said -> cost == 1 && said.are(cost)));
        }
        skill(card, total(card));

        long par = review.steps().size()
                + solver.guessesToForce(match.position())
                - total(card).longValueExact();
        String reason = ": best play needs no more, and the adversary allows no fewer.";
        facts.check(
                review.par(),
                card,
                claim("Par is # guess" + reason, said -> par == 1 && said.are(par)),
                claim("Par is # guesses" + reason, said -> par > 1 && said.are(par)));
        assertThat(review.luck()).isEqualTo("Against the adversary there is no luck to be had.");
    }

    /** Advice on a mistake must be about the costliest, and is the game's own to check. */
    <P extends Position<P, M, R>, M, R> void advice(
            Match<P, M, R> match, Scorecard<M> card, BiConsumer<P, Step<M>> onMistake) {
        List<Step<M>> mistakes = mistakes(card);
        if (!mistakes.isEmpty()) {
            Step<M> costliest = Collections.max(mistakes, Comparator.comparing(Step::cost));
            onMistake.accept(before(match, costliest), costliest);
            return;
        }
        List<BigDecimal> par = Numbers.in(card.review().par()).all();
        long enough = par.get(par.size() - 1).longValueExact();
        facts.check(
                card.review().advice(),
                card,
                claim("Keep doing just this, and try a bigger range to see if you still can.", match.isWon()),
                claim(
                        "Keep playing like this, but allow yourself # guesses to be sure of a win.",
                        said -> !match.isWon()
                                && said.are(enough)
                                && enough > match.turns().size()));
    }

    private void skill(Scorecard<?> card, BigDecimal exactTotal) {
        int moves = card.review().steps().size();
        int mistakes = mistakes(card).size();
        String[] parts =
                card.review().skill().split(" could have been better, at a | of (?=under|a longer|[\\d.]+ guess)", -1);
        facts.check(
                parts[0],
                card,
                claim("Every move was a best move.", mistakes == 0),
                claim("Your one move", moves == 1 && mistakes == 1),
                claim("Each of your # moves", said -> said.are(moves) && mistakes == moves),
                claim("# of your # moves", said -> said.are(mistakes, moves) && mistakes > 0));
        if (mistakes > 0) {
            BigDecimal total = total(card);
            facts.check(parts[1], card, claim("cost", mistakes == 1), claim("total cost", mistakes > 1));
            facts.check(
                    parts[2],
                    card,
                    claim("a longer worst case.", exactTotal.signum() == 0),
                    claim("under # guesses.", said -> exactTotal.signum() > 0 && total.signum() == 0),
                    claim("# guess.", said -> said.are(1) && total.compareTo(BigDecimal.ONE) == 0),
                    claim("# guesses.", said -> said.at(0).compareTo(total) == 0));
        }
    }

    private void luck(Scorecard<?> card, boolean won) {
        int made = card.review().steps().size();
        BigDecimal deserved = Numbers.in(card.review().par()).at(0).add(total(card));
        double saved = deserved.doubleValue() - made;
        boolean erred = !mistakes(card).isEmpty();
        Predicate<Numbers> agree = said -> said.at(0).compareTo(deserved) == 0 && said.whole(1) == made;
        String took = ": your moves deserved # guesses, and you took #.";
        String needed = ": your moves deserved # guesses, and you needed more than #.";
        facts.check(
                card.review().luck(),
                card,
                claim("A lucky win" + took, agree.and(said -> won && erred && saved >= 0.5)),
                claim("Luck helped too" + took, agree.and(said -> won && !erred && saved >= 0.5)),
                claim("Luck played little part" + took, agree.and(said -> won && Math.abs(saved) < 0.5)),
                claim("Luck was against you" + took, agree.and(said -> won && saved <= -0.5)),
                claim("Luck was against you" + needed, agree.and(said -> !won && saved <= 0.5)),
                claim("The number was not found" + needed, agree.and(said -> !won && saved > 0.5)));
    }

    /** What a reader gets by adding up the column. */
    private static BigDecimal total(Scorecard<?> card) {
        return card.figures().stream()
                .filter(figure -> Character.isDigit(figure.charAt(0)))
                .map(figure -> Numbers.in(figure).at(0))
                .reduce(BigDecimal.ZERO, BigDecimal::add);
    }

    private static boolean isNear(BigDecimal shown, BigDecimal exact) {
        return shown.subtract(exact).abs().compareTo(HUNDREDTH) < 0;
    }

    private static <M> List<Step<M>> mistakes(Scorecard<M> card) {
        return card.review().steps().stream().filter(step -> !step.isBest()).toList();
    }

    private static <P extends Position<P, M, R>, M, R> P before(Match<P, M, R> match, Step<M> step) {
        return match.turns().get(step.turn() - 1).before();
    }
}
