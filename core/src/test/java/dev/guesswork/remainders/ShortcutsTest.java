package dev.guesswork.remainders;

import static org.assertj.core.api.Assertions.assertThat;

import dev.guesswork.core.Range;
import dev.guesswork.remainders.Splits.Split;
import org.junit.jupiter.api.Test;

/** A shortcut that stopped working would change no answer, only the speed, so each is checked for itself. */
class ShortcutsTest {
    private static final RemaindersRules RULES = RemaindersRules.standard();

    @Test
    void aDivisorThatAnotherRefinesIsDropped() {
        assertThat(new Splits.Catalogue(RULES).forStep(2).useful())
                .extracting(Split::divisor)
                .containsExactly(9, 7, 5, 8);
    }

    @Test
    void theBoundCountsTheMostNumbersThatEachGuessCanFind() {
        Shape odd = Shape.of(RULES.start(new Clue(1, 2)).candidates(), new Splits.Catalogue(RULES));
        assertThat(odd.leastTotal()).isEqualTo(1 + 9 * 2 + 40 * 3);
        assertThat(odd.leastWorst()).isEqualTo(3);
    }

    @Test
    void onlyOneOfTheNumbersThatNoDivisorTellsApartIsGuessed() {
        Splits.Catalogue catalogue = new Splits.Catalogue(RULES.withMaxDivisor(4));
        assertThat(Shape.of(Candidates.of(new Range(1, 100)), catalogue).guesses())
                .hasSize(12);
    }

    @Test
    void shiftedPositionsAreOneShape() {
        Splits.Catalogue catalogue = new Splits.Catalogue(RULES);
        Shape odd = Shape.of(RULES.start(new Clue(1, 2)).candidates(), catalogue);
        Shape even = Shape.of(RULES.start(new Clue(0, 2)).candidates(), catalogue);
        assertThat(odd)
                .isEqualTo(even)
                .hasSameHashCodeAs(even)
                .isNotEqualTo(even.without(7))
                .doesNotHaveSameHashCodeAs(even.without(7));
    }
}
