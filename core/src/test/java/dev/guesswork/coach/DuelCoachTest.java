package dev.guesswork.coach;

import static dev.guesswork.coach.FactCheck.claim;
import static org.assertj.core.api.Assertions.assertThat;

import dev.guesswork.coach.FactCheck.Numbers;
import dev.guesswork.core.Match;
import dev.guesswork.core.Range;
import dev.guesswork.core.Reply;
import dev.guesswork.core.Review.Step;
import dev.guesswork.core.Scorecard;
import dev.guesswork.duel.Chance;
import dev.guesswork.duel.Duel;
import dev.guesswork.duel.DuelPosition;
import dev.guesswork.duel.DuelRules;
import dev.guesswork.duel.DuelSolver;
import dev.guesswork.duel.Player;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.Predicate;
import org.junit.jupiter.api.Test;

/** Plays duels, well and badly on either side, and checks all that the coach says to both players. */
class DuelCoachTest {
    private static final int GAMES = 4_000;

    private final SplittableRandom random = new SplittableRandom(1);
    private final FactCheck facts = new FactCheck();

    @Test
    void allThatIsSaidOfADuelIsTrue() {
        for (int game = 0; game < GAMES; game++) {
            long max = oneOf(List.of(1L, 3L, 5L, 8L, 16L, 100L, 100L, 10_001L, 2_000_000_000L));
            DuelRules rules = DuelRules.standard().withRange(new Range(1, max)).withFair(game % 4 == 0);
            DuelSolver solver = new DuelSolver(rules);
            var match = play(rules, solver);
            Reader tom = new Reader(match, solver, Player.TOM);
            Reader jerry = new Reader(match, solver, Player.JERRY);
            tom.checkAll(jerry);
            jerry.checkAll(tom);
            assertThat(tom.shownPar().add(jerry.shownPar())).isEqualByComparingTo("100");
        }
        facts.assertEveryClaimWasHeard();
    }

    /** A guess is a best one, any one, or an end of the range, where moved secrets pile up. */
    private Match<DuelPosition, Long, Reply> play(DuelRules rules, DuelSolver solver) {
        var host = Duel.host(rules, rules.range().pick(random));
        List<Double> skills = List.of(oneOf(List.of(0.0, 0.7, 1.0)), oneOf(List.of(0.0, 0.7, 1.0)));
        var match = rules.newMatch();
        while (!match.isOver()) {
            Range valid = match.position().valid();
            long guess = random.nextDouble() < skills.get(match.turns().size() % 2)
                    ? solver.best(match.position())
                    : oneOf(List.of(valid.min(), valid.max(), valid.pick(random), valid.pick(random)));
            match.play(guess, host);
        }
        return match;
    }

    private <T> T oneOf(List<T> choices) {
        return choices.get(random.nextInt(choices.size()));
    }

    /** Whether a percentage is the chance, rounded, and claims no certainty that is not there. */
    private static boolean shows(BigDecimal percent, Chance chance) {
        BigDecimal exact = chance.probability().movePointRight(2);
        boolean looksSure = percent.signum() == 0 || percent.intValue() == 100;
        return exact.setScale(percent.scale(), RoundingMode.HALF_UP).compareTo(percent) == 0
                && looksSure == (chance.wins() == 0 || chance.wins() == chance.games());
    }

    /** One player, with his scorecard. */
    private final class Reader {
        private final Match<DuelPosition, Long, Reply> match;
        private final DuelSolver solver;
        private final Player player;
        private final Scorecard<Long> card;
        private final List<Step<Long>> steps;
        private final List<Step<Long>> mistakes;
        private final Chance par;

        Reader(Match<DuelPosition, Long, Reply> match, DuelSolver solver, Player player) {
            this.match = match;
            this.solver = solver;
            this.player = player;
            card = Duel.coach(solver, player).score(match);
            steps = card.review().steps();
            mistakes = steps.stream().filter(step -> !step.isBest()).toList();
            Chance tom = solver.value(match.start());
            par = player == Player.TOM ? tom : new Chance(tom.games() - tom.wins(), tom.games());
        }

        BigDecimal shownPar() {
            return Numbers.in(card.review().par()).at(0);
        }

        void checkAll(Reader opponent) {
            steps.forEach(this::checkFigure);
            checkSkill();
            checkLuck(opponent);
            String wins = "Par is #%: with best play on both sides, " + player + " wins # of # game";
            Predicate<Numbers> isPar =
                    said -> shows(said.at(0), par) && said.whole(1) == par.wins() && said.whole(2) == par.games();
            facts.check(card.review().par(), card, claim(wins + ".", isPar), claim(wins + "s.", isPar));
            if (mistakes.isEmpty()) {
                facts.check(
                        card.review().advice(),
                        card,
                        claim("There is nothing to learn from this game, so play another.", steps.isEmpty()),
                        claim(
                                "Keep doing just this, and see how the game feels as " + player.opponent() + ".",
                                !steps.isEmpty()));
            } else {
                checkAdvice(costliest());
            }
        }

        private void checkFigure(Step<Long> step) {
            Chance made = solver.value(before(step), step.move());
            Chance best = solver.value(before(step));
            assertThat(before(step).player()).isEqualTo(player);
            assertThat(step.isBest()).isEqualTo(made.equals(best));
            assertThat(step.cost()).isEqualByComparingTo(best.probability().subtract(made.probability()));
            facts.check(
                    figure(step),
                    card,
                    claim("#%", said -> step.isBest() && shows(said.at(0), made)),
                    claim(
                            "#% instead of #%",
                            said -> shows(said.at(0), made)
                                    && shows(said.at(1), best)
                                    && said.at(0).compareTo(said.at(1)) < 0));
        }

        private void checkSkill() {
            String skill = card.review().skill();
            String once = " could have been better: on turn #, your chance became #% instead of #%.";
            String often = " could have been better. At worst, on turn #, your chance became #% instead of #%.";
            Predicate<Numbers> namesTheWorst = said ->
                    skill.endsWith("turn " + costliest().turn() + ", your chance became " + figure(costliest()) + ".");
            Predicate<Numbers> counts = said -> said.whole(0) == mistakes.size() && said.whole(1) == steps.size();
            facts.check(
                    skill,
                    card,
                    claim("You had no move to make.", steps.isEmpty()),
                    claim("Every move was a best move.", !steps.isEmpty() && mistakes.isEmpty()),
                    claim("Your one move" + once, namesTheWorst.and(said -> steps.size() == 1)),
                    claim("# of your # moves" + once, namesTheWorst.and(counts).and(said -> mistakes.size() == 1)),
                    claim("# of your # moves" + often, namesTheWorst.and(counts).and(said -> mistakes.size() > 1)),
                    claim(
                            "Each of your # moves" + often,
                            namesTheWorst.and(said -> said.whole(0) == steps.size() && mistakes.equals(steps))));
        }

        private void checkLuck(Reader opponent) {
            boolean won = match.position().player() == player;
            boolean erred = !mistakes.isEmpty();
            boolean unaided = won && opponent.mistakes.isEmpty();
            boolean sure = par.wins() == par.games();
            facts.check(
                    card.review().luck(),
                    card,
                    claim("Tom won with his first guess.", !won && match.turns().size() == 1),
                    claim("You lost, and better moves would have given you a better chance.", !won && erred),
                    claim("You lost through no fault of your own.", !won && !erred),
                    claim("You won, after " + opponent.player + " gave away some of his chance.", won && !unaided),
                    claim(
                            "A lucky win: you gave away some of your chance, and it did not matter this time.",
                            unaided && erred),
                    claim("You needed no luck, since best play always wins from this start.", won && !erred && sure),
                    claim("Luck helped too, since even best play does not always win.", unaided && !erred && !sure));
        }

        private void checkAdvice(Step<Long> step) {
            DuelPosition position = before(step);
            Range valid = position.valid();
            long tried = Numbers.in(card.review().advice()).whole(2);
            assertThat(card.review().advice()).endsWith(": for " + valid + ", try " + tried + ".");
            assertThat(solver.value(position, tried)).isEqualTo(solver.value(position));

            long below = tried - valid.min();
            long above = valid.max() - tried;
            long madeBelow = step.move() - valid.min();
            long madeAbove = valid.max() - step.move();
            String example = ": for # to #, try #.";
            facts.check(
                    card.review().advice(),
                    card,
                    claim(
                            "Leave an even count of numbers on each side of your guess" + example,
                            below % 2 == 0 && above % 2 == 0 && madeBelow % 2 == 1),
                    claim(
                            "Guess the likelier of two numbers, which is where more of Jerry's guesses may have moved"
                                    + " the secret" + example,
                            valid.count() == 2 && position.weight(tried) > position.weight(step.move())),
                    claim(
                            "Jerry wins when just one number is left, so do not leave a single number beside your guess"
                                    + example,
                            player == Player.TOM && (madeBelow == 1 || madeAbove == 1) && below != 1 && above != 1),
                    claim(
                            "When six or fewer numbers are left and the lowest is the likeliest, the third from the"
                                    + " bottom is a best guess" + example,
                            below == 2
                                    && valid.count() <= 6
                                    && position.weight(valid.min()) > position.weight(valid.max())),
                    claim(
                            "The third number from the top, which leaves a pair above it, is nearly always a best guess"
                                    + example,
                            above == 2));
        }

        private Step<Long> costliest() {
            return Collections.max(mistakes, Comparator.comparing(Step::cost));
        }

        private String figure(Step<Long> step) {
            return card.figures().get(steps.indexOf(step));
        }

        private DuelPosition before(Step<Long> step) {
            return match.turns().get(step.turn() - 1).before();
        }
    }
}
