package dev.guesswork.remainders;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.util.ArrayList;
import java.util.IntSummaryStatistics;
import java.util.List;
import org.junit.jupiter.api.Test;

class CheckioTest {
    @Test
    void fedOnlyItsOwnCluesItPlaysAll900GamesPerfectly() {
        IntSummaryStatistics guesses = new IntSummaryStatistics();
        for (int secret = 1; secret <= 100; secret++) {
            for (int opening = 2; opening <= 10; opening++) {
                List<Clue> clues = new ArrayList<>(List.of(Clue.of(secret, opening)));
                for (Move move = Remainders.checkio(clues); move.guess() != secret; move = Remainders.checkio(clues)) {
                    clues.add(Clue.of(secret, move.divisor()));
                }
                guesses.accept(clues.size());
            }
        }
        assertThat(guesses.getSum()).isEqualTo(2099);
        assertThat(guesses.getMax()).isEqualTo(3);
    }

    @Test
    void theMissionsExampleGetsAGuessThatFitsIt() {
        List<Clue> clues = List.of(new Clue(1, 5), new Clue(1, 2), new Clue(2, 3), new Clue(5, 6), new Clue(3, 4));
        assertThat(Remainders.checkio(clues).guess()).isIn(11L, 71L);
    }

    @Test
    void itsGuessFitsEveryClueWhoeverChoseTheDivisors() {
        for (int secret = 1; secret <= 100; secret++) {
            for (int divisor = 2; divisor <= 10; divisor++) {
                List<Clue> clues = List.of(Clue.of(secret, 10), Clue.of(secret, divisor), Clue.of(secret, 7));
                long guess = Remainders.checkio(clues).guess();
                assertThat(clues).allMatch(clue -> clue.equals(Clue.of(guess, clue.divisor())));
            }
        }
    }

    @Test
    void itAssumesNoGuessWhereItWouldHaveAskedAnotherDivisor() {
        RemaindersSolver solver = new RemaindersSolver(RemaindersRules.standard());
        assertThat(solver.recall(List.of(new Clue(1, 5), new Clue(1, 5))).count())
                .isEqualTo(20);
    }

    @Test
    void thereIsAlwaysAFreeClue() {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Remainders.checkio(List.of()))
                .withMessageStartingWith("There is no clue.");
    }
}
