package dev.guesswork.duel;

import static dev.guesswork.core.Reply.CORRECT;
import static dev.guesswork.core.Reply.HIGHER;
import static dev.guesswork.core.Reply.LOWER;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.guesswork.core.GameContract;
import dev.guesswork.core.Host;
import dev.guesswork.core.Range;
import dev.guesswork.core.Reply;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class DuelTest extends GameContract<DuelPosition, Long, Reply> {
    private static final DuelRules RULES = DuelRules.standard();

    @Override
    protected DuelPosition start(Range range, long secret) {
        return RULES.withRange(range).start();
    }

    @Override
    protected Host<DuelPosition, Long, Reply> host(Range range, long secret) {
        return Duel.host(RULES.withRange(range), secret);
    }

    @Override
    protected List<Long> moves(long guess) {
        return List.of(guess);
    }

    @Test
    void theWorkedExampleShiftsDown() {
        assertThat(Duel.referee(35, List.of(55, 20, 36, 35, 34))).containsExactly(LOWER, HIGHER, LOWER, LOWER, CORRECT);
    }

    @Test
    void theSecretIsNeverShiftedPastTheTop() {
        assertThat(Duel.referee(100, List.of(50, 100, 99))).containsExactly(HIGHER, LOWER, CORRECT);
    }

    @Test
    void jerryWinsWhenCorneredAtEitherEnd() {
        assertThat(Duel.referee(1, List.of(2, 1))).containsExactly(LOWER, CORRECT);
        assertThat(Duel.referee(100, List.of(99, 100))).containsExactly(HIGHER, CORRECT);
    }

    @Test
    void aGuessOutsideTheValidRangeIsAnsweredAndUsesTheTurn() {
        Referee referee = new Referee(RULES, 60);
        referee.rule(50);
        Range valid = new Range(51, 100);
        assertThat(referee.rule(10)).isEqualTo(new Ruling(Player.JERRY, 10, HIGHER, false, valid, false, 60));
        assertThat(referee.rule(50)).isEqualTo(new Ruling(Player.TOM, 50, HIGHER, false, valid, false, 60));
        assertThat(referee.rule(60))
                .isEqualTo(new Ruling(Player.JERRY, 60, HIGHER, true, new Range(61, 100), true, 61));
    }

    @Test
    void aMatchRefusesAGuessOutsideTheValidRange() {
        assertThat(RULES.start().after(50L, HIGHER).objection(50L))
                .contains("50 is outside the valid range. Choose a number from 51 to 100.");
        assertThat(RULES.start().after(99L, HIGHER).objection(5L))
                .contains("5 is outside the valid range. Only 100 is left.");
    }

    @Test
    void theRefereeRefusesWhatIsNoGuess() {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Duel.referee(5, List.of(5, 6)))
                .withMessageStartingWith("The game is over");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Duel.referee(5, List.of(101)))
                .withMessageStartingWith("101 is out of range");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Duel.referee(5, List.of(3.5)))
                .withMessage("3.5 is not a whole number.");
    }

    @Test
    void theRefereeAgreesWithANaiveOneOnEveryLegalGameOfUpToEightNumbers() {
        int games = 0;
        for (boolean fair : new boolean[] {false, true}) {
            for (int max = 1; max <= 8; max++) {
                DuelRules rules = RULES.withRange(new Range(1, max)).withFair(fair);
                for (int secret = 1; secret <= max; secret++) {
                    games += compareEveryContinuation(rules, secret, List.of());
                }
            }
        }
        assertThat(games).isGreaterThan(5_000);
    }

    @Test
    void rulesAreValues() {
        assertThat(RULES.withFair(true))
                .isEqualTo(DuelRules.standard().withFair(true))
                .hasSameHashCodeAs(DuelRules.standard().withFair(true))
                .isNotEqualTo(RULES)
                .doesNotHaveSameHashCodeAs(RULES)
                .isNotEqualTo(RULES.withFair(true).withRange(new Range(1, 2)));
    }

    /** Replays the guesses through both referees, then tries each legal next guess. Returns the games compared. */
    private static int compareEveryContinuation(DuelRules rules, long start, List<Long> guesses) {
        Referee referee = new Referee(rules, start);
        List<Long> valid = new ArrayList<>(rules.range().numbers().boxed().toList());
        long secret = start;
        for (int turn = 0; turn < guesses.size(); turn++) {
            long guess = guesses.get(turn);
            if (turn % 2 == 1 && guess == secret && !rules.isFair()) {
                secret += valid.contains(secret + 1) ? 1 : valid.contains(secret - 1) ? -1 : 0;
            }
            Reply expected = secret > guess ? HIGHER : secret < guess ? LOWER : CORRECT;
            Ruling ruling = referee.rule(guess);
            assertThat(ruling.reply()).as("%d: %s", start, guesses).isEqualTo(expected);
            assertThat(ruling.secret()).isEqualTo(secret);
            valid.removeIf(number -> expected == CORRECT || (expected == HIGHER ? number <= guess : number >= guess));
        }
        int games = 1;
        for (long guess : valid) {
            List<Long> longer = new ArrayList<>(guesses);
            longer.add(guess);
            games += compareEveryContinuation(rules, start, longer);
        }
        return games;
    }
}
