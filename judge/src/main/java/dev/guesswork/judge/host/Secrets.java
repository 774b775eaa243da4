package dev.guesswork.judge.host;

import dev.guesswork.core.Range;
import dev.guesswork.judge.host.HostGame.Win;
import dev.guesswork.judge.run.Failure;
import dev.guesswork.judge.run.Verdict;
import dev.guesswork.judge.text.Text;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;

/** What the games that were won say about a program, taken together. */
final class Secrets {
    private static final double TOO_LUCKY = 1e-6;
    private static final int WINS_TO_KNOW_THE_WORDS = 5;

    private final Range range;
    private final int games;
    private final TreeMap<Long, Win> bySecret = new TreeMap<>();

    /** The wins are by the name of their case. */
    Secrets(Range range, Map<String, Win> wins) {
        this.range = range;
        this.games = wins.size();
        new TreeMap<>(wins).values().forEach(win -> bySecret.putIfAbsent(win.secret(), win));
    }

    int distinct() {
        return bySecret.size();
    }

    long smallest() {
        return bySecret.firstKey();
    }

    /**
     * "Game over" looks like a win in an unknown language. It gives itself away on the last turn that any game reaches:
     * by ending games that only luck could win there, or by sharing few words with the earlier wins.
     */
    void checkForHiddenLosses() throws Failure {
        Win longest = bySecret.values().stream()
                .max(Comparator.comparingInt(Win::turn))
                .orElseThrow();
        List<Win> earlier = bySecret.values().stream()
                .filter(win -> win.turn() < longest.turn())
                .toList();
        // Halving finds 2^k - 1 numbers within k guesses, so this is the chance that every secret was among them.
        double luck = Math.pow((Math.pow(2, longest.turn()) - 1) / (double) range.count(), distinct());
        if (distinct() > 2 && luck < TOO_LUCKY && bySecret.values().stream().noneMatch(win -> win.possible() == 1)) {
            throw new Failure(
                    Verdict.NJ,
                    "Every game ended within " + Text.count(longest.turn(), "guess")
                            + ", far too often for luck. The program seems to allow too few guesses, so the judge cannot tell its wins from its losses.");
        }
        if (earlier.size() >= WINS_TO_KNOW_THE_WORDS) {
            Set<String> usual = new HashSet<>(earlier.get(0).speech().features());
            earlier.forEach(win -> usual.retainAll(win.speech().features()));
            if (2 * usual.stream().filter(longest.speech().features()::contains).count() < usual.size()) {
                throw new Failure(
                        Verdict.NJ,
                        "The right number, as guess " + longest.turn() + ", was answered with "
                                + longest.speech().quoted() + ", but other wins with "
                                + earlier.get(0).speech().quoted() + ". Check by hand that a right last guess wins.");
            }
        }
    }

    List<String> remarks() {
        Range seen = new Range(smallest(), bySecret.lastKey());
        List<String> remarks = new ArrayList<>(
                List.of("It picked " + Text.count(distinct(), "different secret") + ", from " + seen + "."));
        double share = (double) seen.count() / (double) range.count();
        if (distinct() * Math.pow(share, distinct() - 1) < TOO_LUCKY) {
            remarks.add("Warning: that is only a part of " + range + ", so check the program's range.");
        } else if (4L * distinct() < Math.min(games, range.count())) {
            remarks.add(
                    "Games that start together share a secret, so a fault in only a few secrets could have been missed.");
        } else {
            remarks.add(chance(games));
        }
        return remarks;
    }

    /** How likely so many games are to show a fault that only one secret has. */
    String chance(int played) {
        long percent = Math.round(-100 * Math.expm1(played * Math.log1p(-1.0 / (double) range.count())));
        return "The chance that " + Text.count(played, "game") + " show a fault in just one secret of "
                + Text.grouped(range.count()) + " is "
                + (percent == 100 ? "over 99" : percent == 0 ? "under 1" : percent) + "%.";
    }
}
