package dev.guesswork.judge.play.host;

import static org.assertj.core.api.Assertions.assertThat;

import dev.guesswork.judge.Scripts;
import dev.guesswork.judge.Scripts.Answers;
import dev.guesswork.judge.play.host.HostRecord.Outcome;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class HostGameTest {
    private static Answers habit(String name) {
        Answers honest = Scripts.HONEST;
        return (secret, guess, turn) -> switch (name) {
            case "honest" -> honest.to(secret, guess, turn);
            case "crashes" -> turn == 2 ? Scripts.CRASH : honest.to(secret, guess, turn);
            case "crashes late" -> turn > 6 ? Scripts.CRASH : honest.to(secret, guess, turn);
            case "gives up" -> turn == 2 ? "Too low." : honest.to(secret, guess, turn);
            case "silent win" -> guess == secret ? "" : honest.to(secret, guess, turn);
            case "never wins" -> (guess <= secret ? "Too low." : "Too high.") + Scripts.AGAIN;
            case "changes" -> honest.to(turn == 1 ? 100 : secret, guess, turn);
            case "goes on" -> guess == secret ? "Yes!" + Scripts.AGAIN : honest.to(secret, guess, turn);
            case "starts again" -> turn == 1 ? "Yes!" + Scripts.AGAIN : honest.to(secret, guess, turn);
            case "warm" -> Math.abs(guess - secret) == 1 ? "Warm." + Scripts.AGAIN : honest.to(secret, guess, turn);
            case "interrupts" ->
                turn == 1 ? "Too high.\nHint? " : turn == 2 ? "Guess? " : honest.to(secret, guess, turn);
            case "interrupts and crashes" -> turn == 1 ? "Too high.\nHint? " : turn == 2 ? "Guess? " : Scripts.CRASH;
            default -> throw new IllegalArgumentException(name);
        };
    }

    @ParameterizedTest
    @CsvSource(textBlock = """
            honest,       50,  WON,                 1, 50
            honest,       100, WON,                 7, 100
            honest,       0,   LEADS_OUTSIDE,       6, 1
            honest,       101, LEADS_OUTSIDE,       7, 100
            crashes late, 0,   LEADS_OUTSIDE,       6, 1
            crashes,      100, BROKE_OFF,           2, 50
            gives up,     100, ENDED_WITHOUT_A_WIN, 2, 75
            silent win,   25,  SAID_NOTHING,        2, 25
            never wins,   50,  LEAVES_NO_NUMBER,    6, 51
            never wins,   100, LEAVES_NO_NUMBER,    7, 100
            changes,      10,  CHANGED_ITS_MIND,    6, 51
            goes on,      25,  WON,                 2, 25
            starts again, 10,  WON,                 1, 50
            warm,         26,  UNCLEAR,             2, 25
            warm,         24,  UNCLEAR,             2, 25
            interrupts,   25,  WON,                 2, 25
            interrupts and crashes, 25, UNCLEAR,    2, 25
            """)
    void aGameIsPlayedUntilItsOutcomeIsSettled(String habit, long secret, Outcome outcome, int guesses, long last) {
        HostRecord game = Scripts.game(Scripts.host(seed -> secret, habit(habit)));
        assertThat(List.of(game.outcome(), game.guesses(), game.last().guess()))
                .isEqualTo(List.of(outcome, guesses, last));
        assertThat(game.ending().isPresent()).isEqualTo(outcome == Outcome.BROKE_OFF);
    }

    @ParameterizedTest
    @CsvSource({"exits, ENDED_BEFORE_A_GUESS, false", "crashes, BROKE_OFF, false", "loops, BROKE_OFF, true"})
    void aProgramMayNeverAskForAGuess(String then, Outcome outcome, boolean overLimit) {
        HostRecord game = Scripts.game(Scripts.printing("Hello;", then));
        assertThat(List.of(game.outcome(), game.guesses(), game.isOverLimit()))
                .isEqualTo(List.of(outcome, 0, overLimit));
    }
}
