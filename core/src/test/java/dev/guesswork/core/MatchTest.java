package dev.guesswork.core;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.guesswork.classic.ClassicPosition;
import dev.guesswork.classic.ClassicRules;
import java.util.OptionalInt;
import org.junit.jupiter.api.Test;

class MatchTest {
    @Test
    void runningOutOfGuessesEndsTheMatchWithoutAWin() {
        var match = ClassicRules.standard().withGuesses(2).newMatch();
        match.record(50L, Reply.HIGHER);
        assertThat(match.guessesLeft()).hasValue(1);
        assertThat(match.isOver()).isFalse();

        match.record(75L, Reply.LOWER);
        assertThat(match.isOver()).isTrue();
        assertThat(match.isWon()).isFalse();
        assertThatIllegalArgumentException().isThrownBy(() -> match.record(60L, Reply.CORRECT));
    }

    @Test
    void aRightLastGuessWins() {
        var match = ClassicRules.standard().withGuesses(1).newMatch();
        match.record(50L, Reply.CORRECT);
        assertThat(match.isWon()).isTrue();
    }

    @Test
    void anImpossibleReplyIsRefusedAndChangesNothing() {
        var match = ClassicRules.standard().newMatch();
        assertThatIllegalArgumentException()
                .isThrownBy(() -> match.record(100L, Reply.HIGHER))
                .withMessage("No number that is still possible gives HIGHER to 100.");
        assertThat(match.turns()).isEmpty();
        assertThat(match.guessesLeft()).isEmpty();
    }

    @Test
    void aHostIsNeverAskedAboutAnIllegalMove() {
        var host = new Host<ClassicPosition, Long, Reply>() {
            @Override
            public Reply reply(ClassicPosition position, Long guess) {
                throw new AssertionError("Asked about " + guess);
            }

            @Override
            public long reveal(ClassicPosition position) {
                return 1;
            }
        };
        assertThatIllegalArgumentException()
                .isThrownBy(() -> ClassicRules.standard().newMatch().play(0L, host));
    }

    @Test
    void aLimitBelowOneIsRefused() {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> new Match<>(ClassicRules.standard().start(), OptionalInt.of(0)))
                .withMessage("A limit of 0 guesses is too few. Allow at least 1.");
    }
}
