package dev.guesswork.core;

import java.util.List;

/**
 * A review, with a figure to show beside each of its steps. The steps' own costs are not rounded. These figures are,
 * in such a way that they agree with the review's sentences.
 *
 * @param review the review
 * @param measure what the figures are, as a heading: "Cost" or "Chance to win"
 * @param figures one for each step, such as "0.15 guesses" or "80.0% instead of 82.9%"
 * @param <M> the game's move
 */
public record Scorecard<M>(Review<M> review, String measure, List<String> figures) {
    /**
     * Keeps its own copy of the figures.
     *
     * @param review the review
     * @param measure the figures' heading
     * @param figures one for each step
     */
    public Scorecard {
        figures = List.copyOf(figures);
    }
}
