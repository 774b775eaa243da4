package dev.guesswork.replay;

import dev.guesswork.core.Review;
import dev.guesswork.core.Scorecard;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** A {@link Scorecard} as a response gives it. {@code notation} gives a move in the same way. */
final class ReviewView {
    private ReviewView() {}

    /** An adversary leaves nothing to chance, so a game against one has no luck. */
    static <M> Fields of(Scorecard<M> card, Mode mode, Function<M, Object> notation) {
        return of(null, card, mode == Mode.ADVERSARY ? null : card.review().luck(), notation);
    }

    static Fields ofSide(Object player, Scorecard<Long> card) {
        return of(player, card, card.review().luck(), guess -> guess);
    }

    private static <M> Fields of(
            @Nullable Object player, Scorecard<M> card, @Nullable String luck, Function<M, Object> notation) {
        Review<M> review = card.review();
        return new Fields()
                .with("player", player)
                .with(
                        "steps",
                        review.steps().stream()
                                .map(step -> step(step, notation))
                                .toList())
                .with("skill", review.skill())
                .with("luck", luck)
                .with("par", review.par())
                .with("advice", review.advice())
                .with("measure", card.measure())
                .with("figures", card.figures());
    }

    private static <M> Fields step(Review.Step<M> step, Function<M, Object> notation) {
        return new Fields()
                .with("turn", step.turn())
                .with("wasBest", step.isBest())
                .with("best", notation.apply(step.best()))
                .with("cost", step.cost().doubleValue());
    }
}
