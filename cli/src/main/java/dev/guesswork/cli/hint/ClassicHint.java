package dev.guesswork.cli.hint;

import dev.guesswork.classic.ClassicPosition;
import dev.guesswork.classic.ClassicRules;
import dev.guesswork.classic.ClassicSolver;
import dev.guesswork.core.Range;
import java.util.List;

/** A hint for classic. */
final class ClassicHint implements Hint {
    private final ClassicSolver solver = new ClassicSolver();
    private final ClassicPosition position;
    private final boolean outOfGuesses;

    ClassicHint(ClassicRules rules, String history) {
        List<Entry> entries = Entry.parse(history);
        position = Entry.narrow(rules.range(), entries);
        outOfGuesses = entries.size() >= rules.guesses().orElse(Integer.MAX_VALUE);
    }

    @Override
    public String move() {
        return solver.best(position).toString();
    }

    @Override
    public List<String> explanation() {
        Range best = solver.bestGuesses(position);
        return List.of(
                Hint.possible(position.possible()),
                Hint.worth(solver.value(position)),
                best.count() == 1 ? "No other guess is as good." : "Every guess from " + best + " is as good.");
    }

    @Override
    public List<String> warnings() {
        return outOfGuesses ? List.of(OUT_OF_GUESSES) : List.of();
    }
}
