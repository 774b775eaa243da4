package dev.guesswork.judge.host;

import static org.assertj.core.api.Assertions.assertThatCode;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.guesswork.core.Range;
import dev.guesswork.judge.host.HostGame.Win;
import java.util.HashMap;
import java.util.Map;
import org.junit.jupiter.api.Test;

class SecretsTest {
    private static Secrets allWonOnTheFourthGuess(long... secrets) {
        Map<String, Win> wins = new HashMap<>();
        for (long secret : secrets) {
            wins.put(Long.toString(secret), new Win(secret, 4, 12, new Speech("Right.", true)));
        }
        return new Secrets(Range.STANDARD, wins);
    }

    @Test
    void aFewQuickWinsAreOnlyLuck() {
        assertThatCode(allWonOnTheFourthGuess(6, 18, 31)::checkForHiddenLosses).doesNotThrowAnyException();
    }

    @Test
    void manyQuickWinsPointToALimit() {
        assertThatThrownBy(allWonOnTheFourthGuess(6, 18, 31, 43, 56, 68, 81, 94)::checkForHiddenLosses)
                .hasMessageStartingWith("Every game ended within 4 guesses");
    }
}
