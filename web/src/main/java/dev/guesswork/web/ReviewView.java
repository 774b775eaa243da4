package dev.guesswork.web;

import com.fasterxml.jackson.annotation.JsonInclude;
import dev.guesswork.core.Review;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A {@link Review} as the API gives it. */
@JsonInclude(JsonInclude.Include.NON_NULL)
record ReviewView(
        @Nullable Object player,
        List<Step> steps,
        String skill,
        @Nullable String luck,
        String par,
        String advice) {
    record Step(int turn, boolean wasBest, Object best, double cost) {}

    /** An adversary leaves nothing to chance, so a game against one has no luck. */
    static ReviewView of(Review<?> review, Mode mode) {
        return of(null, review, mode == Mode.ADVERSARY ? null : review.luck());
    }

    static ReviewView ofSide(Object player, Review<?> review) {
        return of(player, review, review.luck());
    }

    private static ReviewView of(@Nullable Object player, Review<?> review, @Nullable String luck) {
        List<Step> steps = review.steps().stream()
                .map(step -> new Step(
                        step.turn(), step.isBest(), step.best(), step.cost().doubleValue()))
                .toList();
        return new ReviewView(player, steps, review.skill(), luck, review.par(), review.advice());
    }
}
