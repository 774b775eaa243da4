package dev.guesswork.cli.hint;

import dev.guesswork.cli.options.Notation;
import dev.guesswork.duel.Chance;
import dev.guesswork.duel.DuelPosition;
import dev.guesswork.duel.DuelRules;
import dev.guesswork.duel.DuelSolver;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.LongStream;

/** A hint for whoever is to move in a duel. */
final class DuelHint implements Hint {
    private final DuelSolver solver;
    private final DuelPosition position;

    DuelHint(DuelRules rules, String history) {
        List<Entry> entries = Entry.parse(history);
        Entry.narrow(rules.range(), entries);
        DuelPosition now = rules.start();
        for (Entry entry : entries) {
            if (!now.valid().contains(entry.guess())) {
                Entry earlier = entries.stream()
                        .filter(other -> other.rulesOut(entry.guess()))
                        .findFirst()
                        .orElseThrow();
                throw new IllegalArgumentException(entry + " is outside the valid range, " + now.valid()
                        + ", because of " + earlier + ". In a duel every guess must still be possible.");
            }
            now = now.after(entry.guess(), entry.reply());
        }
        position = now;
        solver = new DuelSolver(rules);
    }

    @Override
    public String move() {
        return solver.best(position).toString();
    }

    @Override
    public List<String> explanation() {
        List<String> lines = new ArrayList<>(List.of(Hint.possible(position.valid())));
        LongStream.of(position.valid().min(), position.valid().max())
                .filter(end -> position.count() > 1 && position.weight(end) > 1)
                .forEach(end -> lines.add("The secret may have been moved to " + end + ", which makes it "
                        + (position.weight(end) == 2 ? "twice" : position.weight(end) + " times")
                        + " as likely as it was."));
        Chance chance = solver.value(position);
        lines.add("It is " + position.player() + "'s turn. With best play on both sides his chance of winning is "
                + Notation.percent(chance.probability()) + ".");
        return lines;
    }
}
