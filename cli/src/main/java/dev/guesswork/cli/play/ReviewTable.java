package dev.guesswork.cli.play;

import dev.guesswork.cli.terminal.Colour;
import dev.guesswork.cli.terminal.Prompter;
import dev.guesswork.cli.terminal.Table;
import dev.guesswork.core.Review;
import dev.guesswork.core.Review.Step;
import dev.guesswork.core.Scorecard;
import java.util.List;

/** Shows the coach's review. */
final class ReviewTable {
    private ReviewTable() {}

    static void show(Prompter talk, String title, Scorecard<?> card) {
        Review<?> review = card.review();
        talk.say("");
        talk.say(Colour.HEADING, title);
        if (!review.steps().isEmpty()) {
            List<String> headings = List.of(">Turn", ">Numbers left", ">Your move", ">A best move", card.measure());
            talk.show(new Table(headings, review.steps().size(), index -> row(card, index)));
        }
        talk.say(review.skill());
        talk.say(review.luck());
        talk.say(review.par());
        talk.say(Colour.GOOD, review.advice());
        if (!talk.isOnScreen()) {
            talk.say("");
        }
    }

    private static List<?> row(Scorecard<?> card, int index) {
        Step<?> step = card.review().steps().get(index);
        return List.of(
                step.turn(),
                step.numbersLeft(),
                step.move(),
                step.best(),
                card.figures().get(index));
    }
}
