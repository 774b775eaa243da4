package dev.guesswork.benchmarks;

import dev.guesswork.core.Range;
import dev.guesswork.duel.DuelRules;
import dev.guesswork.duel.DuelSolver;
import dev.guesswork.plain.PlainDuel;
import dev.guesswork.plain.PlainRemainders;
import dev.guesswork.remainders.RemaindersRules;
import dev.guesswork.remainders.RemaindersSolver;
import java.util.function.LongSupplier;

/** The solvers beside the plain searches. Each runs once, with no warm-up, as it would in a command. */
final class SolverSpeed {
    private SolverSpeed() {}

    static void run() {
        RemaindersRules remainders = RemaindersRules.standard().withRange(new Range(1, 1500));
        compare(
                "remainders --max 1500",
                () -> new RemaindersSolver(remainders)
                        .solve(done -> {})
                        .totalGuesses()
                        .longValueExact(),
                () -> new PlainRemainders(remainders.maxDivisor()).totalGuesses(1500));

        DuelRules duel = DuelRules.standard().withRange(new Range(1, 1000));
        compare(
                "duel --max 1000",
                () -> new DuelSolver(duel).value(duel.start()).wins(),
                () -> new PlainDuel(false).tomWins(new PlainDuel.State(1000, 1, 1, true)));
    }

    private static void compare(String name, LongSupplier fast, LongSupplier plain) {
        long start = System.nanoTime();
        long answer = fast.getAsLong();
        double fastSeconds = (System.nanoTime() - start) / 1e9;
        if (answer != plain.getAsLong()) {
            throw new IllegalStateException("The searches disagree on " + name);
        }
        double plainSeconds = (System.nanoTime() - start) / 1e9 - fastSeconds;
        Report.line(
                "%s: both give %d; solver %.3f s, plain search %.1f s, %.0fx",
                name, answer, fastSeconds, plainSeconds, plainSeconds / fastSeconds);
    }
}
