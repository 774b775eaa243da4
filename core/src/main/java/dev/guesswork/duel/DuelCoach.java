package dev.guesswork.duel;

import dev.guesswork.core.Coach;
import dev.guesswork.core.Match;
import dev.guesswork.core.Range;
import dev.guesswork.core.Reply;
import dev.guesswork.core.Review;
import dev.guesswork.core.Review.Step;
import dev.guesswork.core.Scorecard;
import dev.guesswork.internal.Findings;
import dev.guesswork.internal.Words;
import java.util.List;

/** Coaches one side of a duel, in chances of winning. Those belong to different positions, so they are never added. */
record DuelCoach(DuelSolver solver, Player player) implements Coach<DuelPosition, Long, Reply> {
    @Override
    public Scorecard<Long> score(Match<DuelPosition, Long, Reply> match) {
        Findings<Long> both = Findings.of(match, solver, Chance::probability);
        Findings<Long> own = both.only(step -> before(match, step).player() == player);
        Chance first = solver.value(match.start());
        Chance par = match.start().player() == player ? first : new Chance(first.games() - first.wins(), first.games());

        String which = own.mistakes() == 1 ? ": on turn " : ". At worst, on turn ";
        Review<Long> review = new Review<>(
                own.steps(),
                own.skill(step -> which + step.turn() + ", your chance became " + chances(before(match, step), step)),
                luck(match, par, own, both.mistakes() > own.mistakes()),
                "Par is " + Percentages.of(par) + ": with best play on both sides, " + player + " wins "
                        + Words.grouped(par.wins()) + " of " + Words.count(par.games(), "game") + ".",
                own.advice(
                        step -> advice(before(match, step), step),
                        "Keep doing just this, and see how the game feels as " + player.opponent() + "."));
        List<String> figures = own.steps().stream()
                .map(step -> chances(before(match, step), step))
                .toList();
        return new Scorecard<>(review, "Chance to win", figures);
    }

    private String chances(DuelPosition position, Step<Long> step) {
        Chance made = solver.value(position, step.move());
        Chance best = solver.value(position, step.best());
        return step.isBest()
                ? Percentages.of(made)
                : Percentages.beside(made, best) + " instead of " + Percentages.beside(best, made);
    }

    /** A win is par, less one's own mistakes, plus the opponent's, plus luck. Only without the third is luck sure. */
    private String luck(Match<DuelPosition, Long, Reply> match, Chance par, Findings<Long> own, boolean opponentErred) {
        boolean erred = own.mistakes() > 0;
        if (!match.isWon()) {
            return "Nobody has won yet.";
        }
        if (own.steps().isEmpty()) {
            return player.opponent() + " won with his first guess.";
        }
        if (match.position().player() != player) {
            return erred
                    ? "You lost, and better moves would have given you a better chance."
                    : "You lost through no fault of your own.";
        }
        if (opponentErred) {
            return "You won, after " + player.opponent() + " gave away some of his chance.";
        }
        if (erred) {
            return "A lucky win: you gave away some of your chance, and it did not matter this time.";
        }
        return par.wins() == par.games()
                ? "You needed no luck, since best play always wins from this start."
                : "Luck helped too, since even best play does not always win.";
    }

    private static String advice(DuelPosition position, Step<Long> step) {
        Range valid = position.valid();
        String example = ": for " + valid + ", try ";
        if (position.rules().isFair()) {
            return "Leave an even count of numbers on each side of your guess" + example + step.best() + ".";
        }
        // Between two numbers, the only possible mistake is to pick the less likely.
        if (valid.count() == 2) {
            return "Guess the likelier of two numbers, which is where more of Jerry's guesses may have moved the secret"
                    + example + step.best() + ".";
        }
        if (position.player() == Player.TOM && leavesOne(valid, step.move()) && !leavesOne(valid, step.best())) {
            return "Jerry wins when just one number is left, so do not leave a single number beside your guess"
                    + example + step.best() + ".";
        }
        String rule = RuleOfThumb.countsFromTheBottom(position)
                ? "When six or fewer numbers are left and the lowest is the likeliest, the third from the bottom is a"
                        + " best guess"
                : "The third number from the top, which leaves a pair above it, is nearly always a best guess";
        return rule + example + RuleOfThumb.guess(position) + ".";
    }

    private static boolean leavesOne(Range valid, long guess) {
        return guess - valid.min() == 1 || valid.max() - guess == 1;
    }

    private static DuelPosition before(Match<DuelPosition, Long, Reply> match, Step<Long> step) {
        return match.turns().get(step.turn() - 1).before();
    }
}
