package dev.guesswork.judge.check.host;

import dev.guesswork.judge.check.EndingCheck;
import dev.guesswork.judge.play.host.HostRecord;
import dev.guesswork.judge.result.Fault;
import java.util.Optional;

/** It gets to a game, and neither crashes nor hangs. */
public record RunsCheck() implements HostCheck {
    @Override
    public String name() {
        return "runs";
    }

    @Override
    public Optional<Fault> in(HostRecord game) {
        return game.outcome() == HostRecord.Outcome.ENDED_BEFORE_A_GUESS
                ? Optional.of(Fault.Kind.ENDS_EARLY.because("The program ended without asking for a guess."))
                : game.ending().flatMap(ending -> EndingCheck.of(ending, EndingCheck.Awaiting.QUESTION));
    }
}
