package dev.guesswork.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.guesswork.core.Reply;
import dev.guesswork.duel.DuelRules;
import dev.guesswork.duel.Player;
import dev.guesswork.duel.Referee;
import dev.guesswork.duel.Ruling;
import java.util.ArrayList;
import java.util.IntSummaryStatistics;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tools.jackson.databind.JsonNode;

class HintTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            classic | 50
            classic 50:higher 75:LOWER | 62
            classic --min -10 --max 0 -5:higher | -2
            classic --min -1000000000000000000 --max 1000000000000000000 999999999999999999:higher | 1000000000000000000
            remainders [(0,10),(0,9)] | [2, 90]
            remainders [[0, 10], [0, 9]] | [2, 90]
            remainders [(1,10),(2,3),(1,2)] --guessed 11,41 | [2, 71]
            """)
    void aHintIsOneMoveAndNothingElse(String arguments, String move) {
        assertThat(Run.of("hint " + arguments).result()).isEqualTo(move + "\n");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            classic 50:higher 75:lower 40:lower | No number from 1 to 100 fits both 50:higher and 40:lower.
            classic 100:higher | No number from 1 to 100 fits 100:higher.
            classic 50:correct | The game ended with 50:correct
            classic 50 | "50" is not a guess and its reply.
            classic 5.5:lower | "5.5" is not a whole number.
            classic 101:lower | 101 is out of range.
            duel 55:lower 20:higher 60:lower | 60:lower is outside the valid range, 21 to 54, because of 55:lower.
            duel 55:lower 54:higher | No number from 1 to 100 fits both 55:lower and 54:higher.
            remainders [(1,2),(1,5),(0,4)] | No number from 1 to 100 fits both (1,2) and (0,4).
            remainders [(0,10),(0,9)] --guessed 90 | No number from 1 to 100 fits all of (0,10), (0,9) and the wrong guess 90.
            remainders [(5,1)] | A divisor is at least 2
            remainders [(1,11)] | 11 is not an allowed divisor.
            remainders [(1,5),(1)] | "1" is not a pair.
            remainders [] | A game of remainders starts with a free clue.
            """)
    void anImpossibleHistoryNamesItsEntries(String arguments, String message) {
        assertThat(Run.of("hint " + arguments).refusal()).startsWith(message);
    }

    @ParameterizedTest
    @CsvSource({"'', 83", "--fair, 50"})
    void whenBothSidesFollowHintsTomWinsWhatBestPlayPromises(String flag, int expected) {
        int tomWins = 0;
        for (int secret = 1; secret <= 100; secret++) {
            Referee referee = new Referee(DuelRules.standard().withFair(!flag.isEmpty()), secret);
            StringBuilder command = new StringBuilder("hint duel " + flag);
            Ruling ruling;
            do {
                ruling = referee.rule(Run.of(command.toString()).json().asLong());
                command.append(' ').append(ruling.guess()).append(':').append(ruling.reply());
            } while (ruling.reply() != Reply.CORRECT);
            tomWins += ruling.player() == Player.TOM ? 1 : 0;
        }
        assertThat(tomWins).isEqualTo(expected);
    }

    @Test
    void fedItsOwnCluesItWinsAll900GamesIn2099Guesses() {
        IntSummaryStatistics guesses = new IntSummaryStatistics();
        for (int game = 0; game < 900; game++) {
            int secret = game / 9 + 1;
            List<List<Integer>> clues = new ArrayList<>();
            JsonNode move = null;
            while (move == null || move.get(1).asInt() != secret) {
                int divisor = move == null ? game % 9 + 2 : move.get(0).asInt();
                clues.add(List.of(secret % divisor, divisor));
                move = Run.of("hint remainders", clues).json();
            }
            guesses.accept(clues.size());
        }
        assertThat(guesses.getSum()).isEqualTo(2099);
        assertThat(guesses.getMax()).isEqualTo(3);
    }

    @Test
    void guessesThatDoNotMatchTheCluesDrawAWarning() {
        assertThat(Run.of("hint remainders [(1,5)] --guessed 1,11").err()).contains("should have 0 guesses, not 2.");
    }

    @Test
    void aHistoryPastTheGuessLimitStillGetsAHint() {
        assertThat(Run.of("hint classic --guesses 1 50:higher"))
                .isEqualTo(new Run(
                        0, "75\n", "Warning: this history has used up all the guesses that --guesses allows.\n"));
    }
}
