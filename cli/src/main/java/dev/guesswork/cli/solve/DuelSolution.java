package dev.guesswork.cli.solve;

import dev.guesswork.cli.options.Notation;
import dev.guesswork.cli.terminal.Colour;
import dev.guesswork.cli.terminal.Streams;
import dev.guesswork.duel.Chance;
import dev.guesswork.duel.Duel;
import dev.guesswork.duel.DuelPosition;
import dev.guesswork.duel.DuelRules;
import dev.guesswork.duel.DuelSolver;
import dev.guesswork.judge.text.Prose;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.DoubleConsumer;

/** The duel, solved. */
final class DuelSolution implements Solution {
    private static final int RUNS_SHOWN = 6;

    private final DuelRules rules;
    private final DuelSolver solver;
    private final Chance tom;

    DuelSolution(DuelRules rules, DoubleConsumer progress) {
        this.rules = rules;
        this.solver = new DuelSolver(rules, progress);
        this.tom = solver.value(rules.start());
    }

    @Override
    public void describe(Streams streams, DoubleConsumer progress) {
        List<Long> wins = strategy(progress).winsByGuess();
        DuelPosition start = rules.start();
        List<Long> best = start.numbers()
                .filter(guess -> solver.value(start, guess).compareTo(tom) == 0)
                .boxed()
                .toList();
        String referee = rules.isFair() ? "fair" : "rigged";
        streams.out()
                .line(streams.paint(Colour.HEADING, "Duel, " + rules.range() + ", with a " + referee + " referee"));
        streams.out()
                .line("With best play on both sides, Tom wins " + Prose.grouped(tom.wins()) + " of "
                        + Prose.count(tom.games(), "game") + " (" + Notation.percent(tom.probability())
                        + ") and Jerry wins "
                        + Prose.grouped(tom.games() - tom.wins()) + ".");
        List<String> runs = Prose.runs(best);
        streams.out()
                .line("Tom has " + Prose.count(best.size(), "best opening")
                        + (runs.size() > RUNS_SHOWN ? ", among them " : ": ")
                        + Prose.list(runs.stream().limit(RUNS_SHOWN).toList(), "and", RUNS_SHOWN) + ".");
        BarChart.print(streams, wins);
    }

    @Override
    public Map<String, Number> totals() {
        Map<String, Number> totals = new LinkedHashMap<>();
        totals.put("games", tom.games());
        totals.put("tomWins", tom.wins());
        return totals;
    }

    @Override
    public Strategy strategy(DoubleConsumer progress) {
        var walk = new StrategyWalk<>(solver, secret -> Duel.host(rules, secret), String::valueOf, Notation::spoken);
        return walk.from(List.of(new StrategyWalk.Opening<>("", "", rules.start())), progress);
    }
}
