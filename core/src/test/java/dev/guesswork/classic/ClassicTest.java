package dev.guesswork.classic;

import static dev.guesswork.core.Reply.CORRECT;
import static dev.guesswork.core.Reply.HIGHER;
import static dev.guesswork.core.Reply.LOWER;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.guesswork.core.GameContract;
import dev.guesswork.core.Host;
import dev.guesswork.core.Range;
import dev.guesswork.core.Reply;
import java.util.List;
import org.junit.jupiter.api.Test;

class ClassicTest extends GameContract<ClassicPosition, Long, Reply> {
    private static final ClassicRules RULES = ClassicRules.standard();

    @Override
    protected ClassicPosition start(Range range, long secret) {
        return RULES.withRange(range).start();
    }

    @Override
    protected Host<ClassicPosition, Long, Reply> host(Range range, long secret) {
        return Classic.host(RULES.withRange(range), secret);
    }

    @Override
    protected List<Long> moves(long guess) {
        return List.of(guess);
    }

    @Test
    void aNewGameAnswersGuessesUntilItIsWon() {
        ClassicGame game = Classic.newGame(67);
        assertThat(List.of(game.guess(60), game.guess(70))).containsExactly(HIGHER, LOWER);
        assertThat(game.isOver()).isFalse();
        assertThat(game.guess(67)).isEqualTo(CORRECT);
        assertThat(game.isOver()).isTrue();
    }

    @Test
    void aGuessThatWasRuledOutWidensNothing() {
        ClassicPosition position = RULES.position(List.of(50L, 60L, 10L, 90L), List.of(HIGHER, LOWER, HIGHER, LOWER));
        assertThat(position.possible()).isEqualTo(new Range(51, 59));
    }

    @Test
    void aConflictNamesOnlyTheRepliesInIt() {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> RULES.position(List.of(50L, 75L, 60L, 51L), List.of(HIGHER, LOWER, LOWER, LOWER)))
                .withMessage("No number from 1 to 100 fits both \"higher than 50\" and \"lower than 51\".");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> RULES.position(List.of(50L, 100L), List.of(HIGHER, HIGHER)))
                .withMessage("No number from 1 to 100 fits \"higher than 100\".");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> RULES.position(List.of(50L, 40L, 60L), List.of(CORRECT, HIGHER, CORRECT)))
                .withMessage("No number from 1 to 100 fits both \"it is 50\" and \"it is 60\".");
    }

    @Test
    void aGuessWithoutItsReplyIsRefused() {
        assertThatIllegalArgumentException().isThrownBy(() -> RULES.position(List.of(50L), List.of()));
    }

    @Test
    void rulesAreValues() {
        assertThat(RULES.withGuesses(7))
                .isEqualTo(ClassicRules.standard().withGuesses(7))
                .hasSameHashCodeAs(ClassicRules.standard().withGuesses(7))
                .isNotEqualTo(RULES)
                .doesNotHaveSameHashCodeAs(RULES)
                .isNotEqualTo(RULES.withGuesses(7).withRange(new Range(1, 2)));
        assertThat(RULES.withGuesses(7).withRange(new Range(1, 2)).guesses()).hasValue(7);
    }
}
