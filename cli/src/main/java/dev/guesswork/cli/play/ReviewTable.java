package dev.guesswork.cli.play;

import dev.guesswork.cli.options.Notation;
import dev.guesswork.cli.terminal.Colour;
import dev.guesswork.cli.terminal.Prompter;
import dev.guesswork.cli.terminal.Table;
import dev.guesswork.core.Review;
import dev.guesswork.core.Review.Step;
import java.math.BigDecimal;
import java.util.List;
import java.util.function.Function;

/** Shows the coach's review. */
final class ReviewTable {
    private ReviewTable() {}

    static void showGuesses(Prompter talk, Review<?> review, boolean againstAdversary) {
        String luck = againstAdversary ? "Against the adversary there is no luck to be had." : review.luck();
        show(talk, "Review", review, luck, cost -> amount(cost) + " guesses");
    }

    static void showDuel(Prompter talk, String title, Review<?> review) {
        show(talk, title, review, review.luck(), cost -> amount(cost.movePointRight(2)) + " points");
    }

    private static void show(
            Prompter talk, String title, Review<?> review, String luck, Function<BigDecimal, String> unit) {
        talk.say("");
        talk.say(Colour.HEADING, title);
        if (!review.steps().isEmpty()) {
            List<String> headings = List.of(">Turn", ">Numbers left", ">Your move", ">A best move", "Cost");
            talk.show(new Table(
                    headings, review.steps().size(), index -> row(review.steps().get(index), unit)));
        }
        talk.say(review.skill());
        talk.say(luck);
        talk.say(review.par());
        talk.say(Colour.GOOD, review.advice());
        if (!talk.isOnScreen()) {
            talk.say("");
        }
    }

    private static List<?> row(Step<?> step, Function<BigDecimal, String> unit) {
        String cost =
                step.isBest() ? "none" : step.cost().signum() == 0 ? "a longer worst case" : unit.apply(step.cost());
        return List.of(step.turn(), step.numbersLeft(), step.move(), step.best(), cost);
    }

    private static String amount(BigDecimal cost) {
        return cost.movePointRight(2).compareTo(BigDecimal.ONE) < 0 ? "under 0.01" : Notation.twoDecimals(cost);
    }
}
