package dev.guesswork.judge.check.host;

import dev.guesswork.core.Range;
import dev.guesswork.judge.play.host.HostRecord;
import dev.guesswork.judge.result.Fault;
import dev.guesswork.judge.text.Prose;
import java.util.List;
import java.util.Optional;

/** It keeps giving hints, and they fit one secret. */
public record HintsCheck(Range range) implements HostCheck {
    /** For a program whose hints could not be learnt, with some of its replies. */
    public static String notLearnt(List<HostRecord.Exchange> examples) {
        List<String> replies = examples.stream()
                .map(each -> each.guess() + " with " + each.reply().quoted())
                .toList();
        return "The judge could not learn how this program says \"higher\" and \"lower\"."
                + (replies.isEmpty() ? "" : " It answered " + String.join(" and ", replies) + ".")
                + " It may give no such hints, vary their wording, or ask a question that the judge cannot answer. Play it by hand.";
    }

    @Override
    public String name() {
        return "hints";
    }

    @Override
    public Optional<Fault> in(HostRecord game) {
        return Optional.ofNullable(
                switch (game.outcome()) {
                    case ENDED_WITHOUT_A_WIN ->
                        Fault.Kind.ENDS_EARLY.because("The program ended after " + Prose.count(game.guesses(), "guess")
                                + " without a win: it answered " + game.last().guess() + " with "
                                + game.last().reply().quoted()
                                + ". It should keep asking, and a player can need "
                                + Prose.count(64 - Long.numberOfLeadingZeros(range.count()), "guess") + ".");
                    case CHANGED_ITS_MIND ->
                        Fault.Kind.WRONG_REPLY.because("The secret changes during the game: the same guess, "
                                + game.exchanges().get(0).guess()
                                + ", was too small once and too big once. Pick the number once, before the loop.");
                    case UNCLEAR ->
                        Fault.Kind.CANNOT_TELL.because("The judge could not tell what "
                                + game.last().reply().quoted() + " means as the answer to "
                                + game.last().guess() + ". Play this program by hand.");
                    default -> null;
                });
    }
}
