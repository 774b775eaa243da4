package dev.guesswork.judge.check.host;

import dev.guesswork.core.Range;
import dev.guesswork.judge.play.host.HostRecord;
import dev.guesswork.judge.play.host.Printout;
import dev.guesswork.judge.result.Fault;
import dev.guesswork.judge.text.Prose;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** The right guess is announced as a win. */
public record WinCheck(Range range) implements HostCheck {
    private static final int WINS_TO_KNOW_THE_WORDS = 5;

    @Override
    public String name() {
        return "win";
    }

    @Override
    public Optional<Fault> in(HostRecord game) {
        return Optional.ofNullable(
                        switch (game.outcome()) {
                            case SAID_NOTHING ->
                                ": after the guess " + game.last().guess() + " the program "
                                        + (game.last().reply().ended() ? "ended" : "asked again")
                                        + " without a word. Tell the player when a guess is right.";
                            case LEAVES_NO_NUMBER ->
                                ". It answered " + game.last().guess() + " with "
                                        + game.last().reply().quoted() + " and "
                                        + game.last().beyond()
                                        + " with the opposite hint, so no guess can win. Check for <= or >= where the guess equals the secret.";
                            default -> null;
                        })
                .map(why -> Fault.Kind.NO_WIN.because("The win is never announced" + why));
    }

    /**
     * "Game over" looks like a win in an unknown language. It gives itself away on the last turn that any game reaches:
     * by ending games that only luck could win there, or by sharing few words with the earlier wins.
     */
    @Override
    public Optional<Fault> overall(Wins wins) {
        if (!wins.areAll()) {
            return Optional.empty();
        }
        Wins.Win longest = wins.distinct().stream()
                .max(Comparator.comparingInt(Wins.Win::turn))
                .orElseThrow();
        // Halving finds 2^k - 1 numbers within k guesses, so this is the chance that every secret was among them.
        int secrets = wins.distinct().size();
        double luck = Math.pow((Math.pow(2, longest.turn()) - 1) / (double) range.count(), secrets);
        if (secrets > 2
                && luck < Wins.TOO_LUCKY
                && wins.distinct().stream().noneMatch(win -> win.last().possible() == 1)) {
            return Optional.of(
                    Fault.Kind.CANNOT_TELL.because(
                            "Every game ended within " + Prose.count(longest.turn(), "guess")
                                    + ", far too often for luck. The program seems to allow too few guesses, so the judge cannot tell its wins from its losses."));
        }
        List<Printout> earlier = wins.distinct().stream()
                .filter(win -> win.turn() < longest.turn())
                .map(win -> win.last().reply())
                .toList();
        if (earlier.size() < WINS_TO_KNOW_THE_WORDS) {
            return Optional.empty();
        }
        Set<String> usual = earlier.get(0).features();
        earlier.forEach(reply -> usual.retainAll(reply.features()));
        Printout last = longest.last().reply();
        return 2 * usual.stream().filter(last.features()::contains).count() >= usual.size()
                ? Optional.empty()
                : Optional.of(Fault.Kind.CANNOT_TELL.because("The right number, as guess " + longest.turn()
                        + ", was answered with " + last.quoted() + ", but other wins with "
                        + earlier.get(0).quoted() + ". Check by hand that a right last guess wins."));
    }
}
