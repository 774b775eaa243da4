package dev.guesswork.judge.check.host;

import dev.guesswork.core.Reply;
import dev.guesswork.judge.play.ReplyWords;
import dev.guesswork.judge.play.host.HostRecord;
import dev.guesswork.judge.result.Fault;
import dev.guesswork.judge.text.Printable;
import java.util.Optional;

/** Each reply contains the words that the assignment requires. */
public record WordsCheck(ReplyWords required) implements HostCheck {
    @Override
    public String name() {
        return "words";
    }

    @Override
    public Optional<Fault> in(HostRecord game) {
        return game.exchanges().stream()
                .filter(turn -> turn.meaning() != Reply.CORRECT || game.outcome() == HostRecord.Outcome.WON)
                .filter(turn -> !turn.reply().contains(required.of(turn.meaning())))
                .findFirst()
                .map(turn -> {
                    boolean swapped =
                            turn.meaning() != Reply.CORRECT && turn.reply().contains(required.of(turn.opposite()));
                    return Fault.Kind.WRONG_WORDS.because((swapped ? "The hints are swapped. " : "") + "The answer to "
                            + turn.guess() + " was " + turn.reply().quoted() + ", and should contain "
                            + Printable.quote(required.of(turn.meaning())) + ".");
                });
    }
}
