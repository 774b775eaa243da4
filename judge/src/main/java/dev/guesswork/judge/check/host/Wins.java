package dev.guesswork.judge.check.host;

import dev.guesswork.judge.play.host.HostRecord;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;

/**
 * The games that were won, taken together.
 *
 * @param distinct the first win with each secret, in order of secret
 * @param games how many games counted
 * @param areAll whether every one of those passed
 */
public record Wins(List<Win> distinct, int games, boolean areAll) {
    /** A chance too small to be believed. */
    static final double TOO_LUCKY = 1e-6;

    /** The winning exchange of a game, and its turn from 1. */
    public record Win(int turn, HostRecord.Exchange last) {
        public static Optional<Win> in(HostRecord game) {
            return game.outcome() == HostRecord.Outcome.WON
                    ? Optional.of(new Win(game.guesses(), game.last()))
                    : Optional.empty();
        }

        long secret() {
            return last.guess();
        }
    }

    public Wins {
        Map<Long, Win> bySecret = new TreeMap<>();
        distinct.forEach(win -> bySecret.putIfAbsent(win.secret(), win));
        distinct = List.copyOf(bySecret.values());
    }

    public Wins plus(Win other) {
        return new Wins(Stream.concat(distinct.stream(), Stream.of(other)).toList(), games, areAll);
    }

    public boolean haveOneSecret() {
        return areAll && distinct.size() == 1;
    }
}
