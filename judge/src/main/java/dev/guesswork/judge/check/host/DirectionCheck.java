package dev.guesswork.judge.check.host;

import dev.guesswork.core.Range;
import dev.guesswork.core.Reply;
import dev.guesswork.judge.play.host.HintClassifier;
import dev.guesswork.judge.result.Fault;
import java.util.List;
import java.util.Optional;

/** The hints point the right way. Where words are required, {@link WordsCheck} settles that instead. */
public record DirectionCheck(Range range, HintClassifier hints) implements HostCheck {
    @Override
    public String name() {
        return "direction";
    }

    @Override
    public Optional<Fault> overall(Wins wins) {
        return Phrasebook.pointsTheRightWay(hints)
                .filter(right -> !right)
                .map(wrong -> Fault.Kind.WRONG_REPLY.because("The hints are swapped: the program answers " + range.min()
                        + " with " + hints.example(Reply.HIGHER).quoted() + " and " + range.max() + " with "
                        + hints.example(Reply.LOWER).quoted() + ". Swap the two messages, or < and >."));
    }

    @Override
    public List<String> remarks(Wins wins) {
        return Phrasebook.pointsTheRightWay(hints).isPresent()
                ? List.of()
                : List.of("It says " + hints.example(Reply.HIGHER).quoted()
                        + " when a guess is too small; use --words to check that this is the right way round.");
    }
}
