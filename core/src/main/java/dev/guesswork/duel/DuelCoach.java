package dev.guesswork.duel;

import dev.guesswork.core.Match;
import dev.guesswork.core.Range;
import dev.guesswork.core.Reply;
import dev.guesswork.core.Review;
import dev.guesswork.core.Review.Step;
import dev.guesswork.internal.Coach;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.List;

/** Reviews one side of a duel. */
final class DuelCoach {
    private final Match<DuelPosition, Long, Reply> match;
    private final DuelSolver solver;
    private final Player player;

    DuelCoach(Match<DuelPosition, Long, Reply> match, DuelSolver solver, Player player) {
        this.match = match;
        this.solver = solver;
        this.player = player;
    }

    Review<Long> review() {
        List<Step<Long>> steps = Coach.steps(match, solver, Chance::probability).stream()
                .filter(step -> before(step).player() == player)
                .toList();
        Chance first = solver.value(match.start());
        int wins = match.start().player() == player ? first.wins() : first.games() - first.wins();
        Chance par = new Chance(wins, first.games());
        String cost = Coach.amount(Coach.totalCost(steps).movePointRight(2)) + " percentage points of winning chance";
        return new Review<>(
                steps,
                Coach.skill(steps, cost),
                luck(Coach.costliest(steps).isPresent()),
                "Par is " + percent(par.probability()) + ": with best play on both sides, " + player + " wins " + wins
                        + " of " + par.games() + (par.games() == 1 ? " game." : " games."),
                Coach.costliest(steps)
                        .map(this::advice)
                        .orElse("Keep doing just this, and see how the game feels as " + player.opponent() + "."));
    }

    private String luck(boolean erred) {
        if (!match.isWon()) {
            return "Nobody has won yet.";
        }
        if (match.position().player() != player) {
            return erred
                    ? "You lost, and better moves would have given you a better chance."
                    : "You lost through no fault of your own.";
        }
        if (erred) {
            return "A lucky win: you gave away some of your chance, and it did not matter this time.";
        }
        long possible = match.turns().get(match.turns().size() - 1).before().count();
        return possible > 1
                ? "Luck helped too: the winning guess was one of " + possible + " numbers."
                : "You won with the last number left, so the final guess needed no luck.";
    }

    private String advice(Step<Long> step) {
        DuelPosition position = before(step);
        Range valid = position.valid();
        String example = ": for " + valid + ", try " + step.best() + ".";
        if (position.rules().isFair()) {
            return "Leave an even count of numbers on each side of your guess" + example;
        }
        if (player == Player.JERRY) {
            return "You only win when Tom misses and leaves you a single number, so leave him ranges where that is hard"
                    + " to avoid" + example;
        }
        // Between two numbers, the only possible mistake is to pick the less likely.
        if (valid.count() == 2) {
            return "The secret may have been moved next to Jerry's guess, which makes that number likelier" + example;
        }
        if (leavesOne(valid, step.move()) && !leavesOne(valid, step.best())) {
            return "Jerry wins when just one number is left, so do not leave a single number beside your guess"
                    + example;
        }
        return "Think one turn ahead, and leave ranges that Jerry cannot cut into pairs" + example;
    }

    private static boolean leavesOne(Range valid, long guess) {
        return guess - valid.min() == 1 || valid.max() - guess == 1;
    }

    private DuelPosition before(Step<Long> step) {
        return match.turns().get(step.turn() - 1).before();
    }

    private static String percent(BigDecimal probability) {
        return probability.movePointRight(2).setScale(1, RoundingMode.HALF_UP).toPlainString() + "%";
    }
}
