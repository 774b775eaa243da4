package dev.guesswork.remainders;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.guesswork.core.Adversary;
import dev.guesswork.core.Effort;
import dev.guesswork.core.Range;
import dev.guesswork.plain.PlainRemainders;
import dev.guesswork.plain.PlainRemainders.Value;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RemaindersSolverTest {
    private static RemaindersRules rules(long min, long max, int maxDivisor) {
        return RemaindersRules.standard().withRange(new Range(min, max)).withMaxDivisor(maxDivisor);
    }

    @ParameterizedTest
    @CsvSource({"1,1,10", "1,12,2", "1,18,3", "-9,9,4", "-30,-13,5", "0,15,7", "1,14,12"})
    void everyMoveFromEveryPositionHasThePlainSearchsValue(long min, long max, int maxDivisor) {
        RemaindersRules rules = rules(min, max, maxDivisor);
        RemaindersSolver solver = new RemaindersSolver(rules);
        PlainRemainders plain = new PlainRemainders(maxDivisor);
        Set<List<Long>> seen = new HashSet<>();
        rules.openings().forEach(clue -> compare(rules, rules.start(clue), solver, plain, seen));
    }

    @Test
    void largerPositionsWithManyGapsHaveThePlainSearchsValue() {
        SplittableRandom random = new SplittableRandom(1);
        for (int trial = 0; trial < 400; trial++) {
            RemaindersRules rules = rules(-20, random.nextInt(20, 130), random.nextInt(3, 9));
            List<Long> guessed = random.longs(
                            random.nextInt(150), -19, rules.range().max())
                    .boxed()
                    .toList();
            RemaindersPosition position = rules.position(List.of(Clue.of(-20, random.nextInt(2, 4))), guessed);
            assertValue(
                    new RemaindersSolver(rules),
                    position,
                    new PlainRemainders(rules.maxDivisor()).value(numbers(position)));
        }
    }

    @ParameterizedTest
    @CsvSource({"30,5,267,3", "100,4,1671,10", "100,10,2099,3", "2520,10,91591,5"})
    void everyGameAddsUpToTheKnownTotal(int max, int maxDivisor, long total, int worst) {
        List<Double> progress = new ArrayList<>();
        assertThat(new RemaindersSolver(rules(1, max, maxDivisor)).solve(progress::add))
                .isEqualTo(new Effort(BigInteger.valueOf(total), (long) max * (maxDivisor - 1), worst));
        assertThat(progress).isSorted().allMatch(done -> done > 0).endsWith(1.0);
    }

    @Test
    void tiesGoToTheFinestSplitAndThenTheFirstGuess() {
        RemaindersRules rules = RemaindersRules.standard();
        RemaindersSolver solver = new RemaindersSolver(rules);
        assertThat(solver.best(rules.start(new Clue(1, 2)))).isEqualTo(new Move(9, 1));
        assertThat(solver.best(rules.start(new Clue(1, 9)))).isEqualTo(new Move(10, 1));
    }

    @Test
    void theAdversaryMakesBestPlayTakeAllThreeGuesses() {
        RemaindersRules rules = RemaindersRules.standard();
        RemaindersSolver solver = new RemaindersSolver(rules);
        Clue opening = solver.hardest(rules.openings());
        assertThat(opening).isEqualTo(new Clue(0, 2));
        assertThat(rules.newMatch(opening)
                        .playOut(solver, new Adversary<>(solver))
                        .turns())
                .hasSize(3);
    }

    @Test
    void againstTheAdversaryBestPlayGivesUpTheAverage() {
        RemaindersRules rules = rules(1, 1068, 12);
        RemaindersSolver solver = new RemaindersSolver(rules);
        var adversary = new Adversary<>(solver);
        var match = rules.newMatch(new Clue(1, 11));
        assertThat(solver.value(match.start()).worstCase()).isEqualTo(4);
        assertThat(match.playOut(Remainders.coach(solver, adversary).solver(), adversary)
                        .turns())
                .hasSize(3);
    }

    @Test
    void theAdversaryPrefersAHardClassToALargeOne() {
        RemaindersRules rules = rules(1, 60, 4);
        // No divisor tells 1, 13, 25 and 37 apart, so they are harder than the five multiples of 3.
        List<Long> kept = List.of(1L, 13L, 25L, 37L, 3L, 9L, 15L, 21L, 27L);
        List<Long> guessed = rules.range()
                .numbers()
                .boxed()
                .filter(number -> !kept.contains(number))
                .toList();
        RemaindersPosition position = rules.position(List.of(new Clue(1, 2)), guessed);
        assertThat(new Adversary<>(new RemaindersSolver(rules)).reply(position, new Move(3, 2)))
                .isEqualTo(new Clue(1, 3));
    }

    @Test
    void theLimitsAreSolvedAndOneMoreIsRefusedByName() {
        assertThat(new RemaindersSolver(rules(1, 10_000, 20)).solve(done -> {}).games())
                .isEqualTo(190_000);
        assertThatIllegalArgumentException()
                .isThrownBy(() -> new RemaindersSolver(rules(1, 10_001, 20)))
                .withMessageContaining("the limit for solving remainders is 10,000");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> new RemaindersSolver(rules(1, 100, 21)))
                .withMessageContaining("the limit for solving remainders is 20");
    }

    @Test
    void aFinishedGameOrAnotherGamesPositionHasNoBestMove() {
        RemaindersSolver solver = new RemaindersSolver(rules(1, 100, 10));
        RemaindersPosition won = rules(1, 100, 10).start(new Clue(1, 5)).after(new Move(2, 6), Answer.Win.CORRECT);
        assertThat(solver.guessesToForce(won)).isZero();
        for (RemaindersPosition position : List.of(
                won, rules(1, 99, 10).start(new Clue(1, 5)), rules(1, 100, 9).start(new Clue(1, 5)))) {
            assertThatIllegalArgumentException().isThrownBy(() -> solver.best(position));
        }
    }

    /** Tries every legal move, those that the plain search skips included, so its own shortcuts are checked too. */
    private static void compare(
            RemaindersRules rules,
            RemaindersPosition position,
            RemaindersSolver solver,
            PlainRemainders plain,
            Set<List<Long>> seen) {
        if (position.isOver() || !seen.add(position.numbers().boxed().toList())) {
            return;
        }
        List<Value> values = new ArrayList<>();
        for (int divisor = 2; divisor <= rules.maxDivisor(); divisor++) {
            for (long guess : rules.range().numbers().toArray()) {
                Move move = new Move(divisor, guess);
                Value value = plain.value(numbers(position), divisor, (int) guess);
                values.add(value);
                assertThat(solver.value(position, move)).isEqualTo(effort(position, value));
                position.replies(move)
                        .forEach(reply -> compare(rules, position.after(move, reply), solver, plain, seen));
            }
        }
        assertValue(solver, position, values.stream().reduce(Value::orBetter).orElseThrow());
    }

    private static void assertValue(RemaindersSolver solver, RemaindersPosition position, Value expected) {
        assertThat(solver.value(position)).isEqualTo(effort(position, expected));
        assertThat(solver.guessesToForce(position)).isEqualTo(expected.forced());
        assertThat(position.contains(solver.best(position).guess())).isTrue();
        Move forcing = solver.forcingMove(position);
        assertThat(position.replies(forcing))
                .allMatch(reply -> solver.guessesToForce(position.after(forcing, reply)) < expected.forced());
    }

    private static Effort effort(RemaindersPosition position, Value value) {
        return new Effort(BigInteger.valueOf(value.total()), position.count(), value.worst());
    }

    private static int[] numbers(RemaindersPosition position) {
        return position.numbers().mapToInt(Math::toIntExact).toArray();
    }
}
