package dev.guesswork.judge.check.host;

import dev.guesswork.core.Range;
import dev.guesswork.core.Reply;
import dev.guesswork.judge.play.host.HostRecord;
import dev.guesswork.judge.result.Fault;
import dev.guesswork.judge.text.Prose;
import java.util.List;
import java.util.Optional;

/** Every secret is in the range. */
public record RangeCheck(Range range) implements HostCheck {
    @Override
    public String name() {
        return "range";
    }

    @Override
    public Optional<Fault> in(HostRecord game) {
        if (game.outcome() != HostRecord.Outcome.LEADS_OUTSIDE) {
            return Optional.empty();
        }
        HostRecord.Exchange last = game.last();
        return Optional.of(Fault.Kind.WRONG_SECRET.because("The secret is out of range. It answered " + last.guess()
                + " with " + last.reply().quoted()
                + ", so the secret was " + (last.meaning() == Reply.HIGHER ? "above " : "below ") + last.guess()
                + ". It must be from " + range
                + ": check where the random number starts and ends."));
    }

    @Override
    public List<String> remarks(Wins wins) {
        int secrets = wins.distinct().size();
        Range seen = new Range(
                wins.distinct().get(0).secret(),
                wins.distinct().get(secrets - 1).secret());
        String doubt = chance(wins.games());
        if (secrets * Math.pow((double) seen.count() / (double) range.count(), secrets - 1) < Wins.TOO_LUCKY) {
            doubt = "Warning: that is only a part of " + range + ", so check the program's range.";
        } else if (4L * secrets < Math.min(wins.games(), range.count())) {
            doubt =
                    "Games that start together share a secret, so a fault in only a few secrets could have been missed.";
        }
        return wins.games() == 1
                ? List.of()
                : List.of("It picked " + Prose.count(secrets, "different secret") + ", from " + seen + ".", doubt);
    }

    /** How likely so many games are to show a fault that only one secret has. */
    public String chance(int games) {
        long percent = Math.round(-100 * Math.expm1(games * Math.log1p(-1.0 / (double) range.count())));
        return "The chance that " + Prose.count(games, "game") + " show a fault in just one secret of "
                + Prose.grouped(range.count()) + " is "
                + (percent == 100 ? "over 99" : percent == 0 ? "under 1" : percent) + "%.";
    }
}
