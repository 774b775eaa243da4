package dev.guesswork.coach;

import static dev.guesswork.coach.FactCheck.claim;
import static org.assertj.core.api.Assertions.assertThat;

import dev.guesswork.classic.Classic;
import dev.guesswork.classic.ClassicPosition;
import dev.guesswork.classic.ClassicRules;
import dev.guesswork.classic.ClassicSolver;
import dev.guesswork.core.Adversary;
import dev.guesswork.core.Coach;
import dev.guesswork.core.GuessSolver;
import dev.guesswork.core.Host;
import dev.guesswork.core.Match;
import dev.guesswork.core.Position;
import dev.guesswork.core.Range;
import dev.guesswork.core.Reply;
import dev.guesswork.core.Review.Step;
import dev.guesswork.core.Scorecard;
import dev.guesswork.remainders.Answer;
import dev.guesswork.remainders.Clue;
import dev.guesswork.remainders.Move;
import dev.guesswork.remainders.Remainders;
import dev.guesswork.remainders.RemaindersPosition;
import dev.guesswork.remainders.RemaindersRules;
import dev.guesswork.remainders.RemaindersSolver;
import java.util.Collection;
import java.util.Collections;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;

/** Plays games of one player, well and badly, and checks all that the coach says of them. */
class SoloCoachTest {
    private static final int GAMES = 2_000;

    private final SplittableRandom random = new SplittableRandom(1);
    private final FactCheck facts = new FactCheck();
    private final SoloReader reader = new SoloReader(facts);

    @Test
    void allThatIsSaidOfClassicAndRemaindersIsTrue() {
        for (boolean adversary : new boolean[] {false, true}) {
            playClassic(adversary);
            playRemainders(adversary);
        }
        playALongerWorstCase();
        facts.assertEveryClaimWasHeard();
    }

    private void playClassic(boolean adversary) {
        ClassicSolver solver = new ClassicSolver();
        for (int game = 0; game < GAMES; game++) {
            long max = oneOf(List.of(1L, 3L, 10L, 100L, 100L, 100L, 1023L, 1_000_000L, Range.LIMIT));
            Range range = new Range(oneOf(List.of(1L, 1L, -7L)), max);
            ClassicRules rules = ClassicRules.standard().withRange(range).withGuesses(oneOf(List.of(1, 6, 99, 99)));
            Host<ClassicPosition, Long, Reply> host =
                    adversary ? new Adversary<>(solver) : Classic.host(rules, range.pick(random));
            var match = rules.newMatch();
            Scorecard<Long> card =
                    play(match, host, Classic.coach(host), solver, position -> classicGuess(range, position));
            reader.advice(match, card, (position, step) -> checkClassicAdvice(card, position, step));
        }
    }

    /** Anything legal, anything possible, or roughly the middle. */
    private long classicGuess(Range range, ClassicPosition position) {
        Range possible = position.possible();
        long third = position.count() / 3;
        Range middle = new Range(possible.min() + third, possible.max() - third);
        return oneOf(List.of(range, possible, possible, middle, middle, middle)).pick(random);
    }

    private void checkClassicAdvice(Scorecard<Long> card, ClassicPosition position, Step<Long> step) {
        Range left = position.possible();
        facts.check(
                card.review().advice(),
                card,
                claim(
                        "Keep track of the smallest and biggest number it can still be, because # had already been"
                                + " ruled out.",
                        said -> said.are(step.move()) && !left.contains(step.move())),
                claim(
                        "Guess near the middle of what is left, so that half the numbers go whatever the answer: for #"
                                + " to #, try #.",
                        said -> said.are(left.min(), left.max(), step.best())
                                && 2 * Math.max(step.best() - left.min(), left.max() - step.best()) <= left.count()));
    }

    private void playRemainders(boolean adversary) {
        for (int batch = 0; batch < GAMES / 50; batch++) {
            Range range = new Range(oneOf(List.of(1L, -20L)), oneOf(List.of(4L, 30L, 100L, 100L, 300L)));
            RemaindersRules rules = RemaindersRules.standard()
                    .withRange(range)
                    .withMaxDivisor(oneOf(List.of(4, 6, 10, 10, 12)))
                    .withGuesses(oneOf(List.of(1, 2, 8, 8)));
            RemaindersSolver solver = new RemaindersSolver(rules);
            for (int game = 0; game < 50; game++) {
                long secret = range.pick(random);
                Host<RemaindersPosition, Move, Answer> host =
                        adversary ? new Adversary<>(solver) : Remainders.host(rules, secret);
                var match = rules.newMatch(Clue.of(secret, divisor(rules)));
                Scorecard<Move> card =
                        play(match, host, Remainders.coach(solver, host), solver, position -> move(rules, position));
                reader.advice(match, card, (position, step) -> checkRemaindersAdvice(card, position, step));
            }
        }
    }

    /** A move with the best average and a longer worst case is too rare to meet by chance. */
    private void playALongerWorstCase() {
        RemaindersRules rules =
                RemaindersRules.standard().withRange(new Range(1, 80)).withMaxDivisor(6);
        RemaindersSolver solver = new RemaindersSolver(rules);
        var host = Remainders.host(rules, 1);
        var match = new Match<>(rules.position(List.of(new Clue(1, 3)), List.of(67L, 73L)));
        match.play(new Move(5, 1), host);
        reader.randomGame(match, Remainders.coach(solver, host).score(match), solver);
    }

    private Move move(RemaindersRules rules, RemaindersPosition position) {
        return new Move(
                divisor(rules),
                random.nextInt(5) == 0
                        ? rules.range().pick(random)
                        : oneOf(position.numbers().boxed().toList()));
    }

    private int divisor(RemaindersRules rules) {
        return random.nextInt(2, rules.maxDivisor() + 1);
    }

    private void checkRemaindersAdvice(Scorecard<Move> card, RemaindersPosition position, Step<Move> step) {
        Move made = step.move();
        Move best = step.best();
        long left = position.count();
        long bestGroups = groups(position, best.divisor(), Long.MIN_VALUE).size();
        long madeGroups = groups(position, made.divisor(), Long.MIN_VALUE).size();
        facts.check(
                card.review().advice(),
                card,
                claim(
                        "Pick a divisor that sorts the numbers into many small groups: with # left, dividing by # makes"
                                + " # groups, and dividing by # only #.",
                        said -> said.are(left, best.divisor(), bestGroups, made.divisor(), madeGroups)
                                && madeGroups < bestGroups),
                claim(
                        "Only guess numbers that are still possible, because # had already been ruled out.",
                        said -> said.are(made.guess()) && !position.contains(made.guess())),
                claim(
                        "Keep the biggest group small: with # left, guessing # with divisor # leaves at most #, and"
                                + " guessing # with divisor # can leave #.",
                        said -> said.are(
                                        left,
                                        best.guess(),
                                        best.divisor(),
                                        biggestGroup(position, best),
                                        made.guess(),
                                        made.divisor(),
                                        biggestGroup(position, made))
                                && said.whole(3) < said.whole(6)),
                claim(
                        "Think one turn ahead: with # left, guessing # with divisor # leaves groups that take fewer"
                                + " guesses to finish than guessing # with divisor # does.",
                        said -> said.are(left, best.guess(), best.divisor(), made.guess(), made.divisor())));
    }

    private static long biggestGroup(RemaindersPosition position, Move move) {
        return Collections.max(groups(position, move.divisor(), move.guess()));
    }

    private static Collection<Long> groups(RemaindersPosition position, int divisor, long without) {
        return position.numbers()
                .filter(number -> number != without)
                .boxed()
                .collect(Collectors.groupingBy(number -> Math.floorMod(number, divisor), Collectors.counting()))
                .values();
    }

    /** Takes the coach's hint on none, some or all of the turns, and checks the figures, skill, luck and par. */
    private <P extends Position<P, M, R>, M, R> Scorecard<M> play(
            Match<P, M, R> match,
            Host<P, M, R> host,
            Coach<P, M, R> coach,
            GuessSolver<P, M> solver,
            Function<P, M> own) {
        double hinted = oneOf(List.of(0.0, 0.0, 0.7, 1.0));
        while (!match.isOver()) {
            P position = match.position();
            match.play(random.nextDouble() < hinted ? coach.solver().best(position) : own.apply(position), host);
        }
        Scorecard<M> card = coach.score(match);
        for (Step<M> step : card.review().steps()) {
            M hint = coach.solver().best(match.turns().get(step.turn() - 1).before());
            assertThat(step.best()).isIn(step.move(), hint);
        }
        if (host instanceof Adversary) {
            reader.forcedGame(match, card, solver);
        } else {
            reader.randomGame(match, card, solver);
        }
        return card;
    }

    private <T> T oneOf(List<T> choices) {
        return choices.get(random.nextInt(choices.size()));
    }
}
