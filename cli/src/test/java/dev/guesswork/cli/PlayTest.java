package dev.guesswork.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PlayTest {
    private static String play(String arguments, String... lines) {
        return Run.fed(String.join("\n", lines) + "\n", "play " + arguments).result();
    }

    @ParameterizedTest
    @CsvSource({"10 20 30 40 50 60 70 69 68 67, SSSSSSBBB", "50 75 63 69 66 68 67, SBSBSB"})
    void theKnownGamesHaveTheOriginalDialogue(String guesses, String replies) {
        String turns = replies.replace("S", "What is your guess? Too small. Try a larger number.\n")
                .replace("B", "What is your guess? Too big. Try a smaller number.\n");
        assertThat(play("--secret 67", guesses.split(" ", -1))).isEqualTo("""
                I will think of a whole number from 1 to 100. Try to guess my number. After each guess, I will tell \
                you if you have guessed my number or if your guess is too small or too big.
                Ok, I have a number. Start guessing.
                %sWhat is your guess? You guessed it!!! Let's play again.
                Ok, I have a number. Start guessing.
                What is your guess?\s
                """.formatted(turns));
    }

    @Test
    void badInputGetsAMessageAndCostsNoGuess() {
        assertThat(play(
                        "--secret 7 --guesses 1",
                        "seven",
                        "3.5",
                        "",
                        "101",
                        "9".repeat(30),
                        "1".repeat(10_000_000),
                        "\033[2J",
                        "Hint",
                        "  7\r"))
                .containsSubsequence(
                        "\"seven\" is not a whole number.",
                        "\"3.5\" is not a whole number.",
                        "That was empty.",
                        "101 is out of range.",
                        "is too long a number.",
                        "is too long. The limit for a line is 1,000 characters.",
                        "\"\\x1b[2J\" is not a whole number.",
                        "A best guess is 50.",
                        "You guessed it!!!")
                .doesNotContain("\033")
                .hasSizeLessThan(2000);
    }

    @Test
    void aBinaryFileIsOnlyBadInput() {
        byte[] noise = new byte[20_000];
        new Random(1).nextBytes(noise);
        for (String game : List.of("classic", "duel", "remainders", "classic --reverse", "remainders --reverse")) {
            assertThat(Run.fed(noise, "play --seed 1 " + game).result())
                    .contains("is not a")
                    .doesNotContainPattern("[\\p{Cc}&&[^\n]]");
        }
    }

    @Test
    void quitLeavesAtOnce() {
        assertThat(play("--secret 7", " QUIT ", "7")).endsWith("What is your guess? ");
    }

    @Test
    void runningOutRevealsTheSecret() {
        assertThat(play("--secret 67 --guesses 2", "1", "2")).contains("You have 2 guesses.", "My number was 67.");
        assertThat(play("remainders --secret 67 --guesses 1", "2 1")).contains("My number was 67.");
    }

    @Test
    void aSeedRepeatsTheGames() {
        String[] guesses = "1 ".repeat(20).split(" ", -1);
        assertThat(play("--seed 5 --guesses 1", guesses))
                .isEqualTo(play("--seed 5 --guesses 1", guesses))
                .isNotEqualTo(play("--seed 6 --guesses 1", guesses));
    }

    @Test
    void theWidestRangeDoesNotOverflow() {
        String range = "--min -1000000000000000000 --max 1000000000000000000 ";
        assertThat(play(
                        range + "--secret 1000000000000000000 --coach",
                        "-1000000000000000000",
                        "hint",
                        "1000000000000000000"))
                .contains("A best guess is 0.", "You guessed it!!!", "2000000000000000001");
        assertThat(play("remainders " + range + "--secret -5 --opening 3", "hint", "2 -5"))
                .containsSubsequence("leaves remainder 1.", "the limit for solving remainders", "You guessed it!!!");
    }

    @Test
    void theAdversaryDodgesTheBestGuesses() {
        assertThat(play("--adversary --coach", "50", "75", "88", "94", "97", "99", "100"))
                .contains("You guessed it!!!", "Against the adversary there is no luck");
        assertThat(play("remainders --adversary --opening 7", "2 1"))
                .contains("Divided by 7, my number leaves remainder 1.", "It is not 1.");
    }

    @Test
    void reversePlayFindsEverySecretWithinSevenGuessesAnd580InAll() {
        IntSummaryStatistics guesses = new IntSummaryStatistics();
        for (int secret = 1; secret <= 100; secret++) {
            List<String> answers = new ArrayList<>();
            String screen = Run.of("play --reverse").result();
            while (!screen.contains("I found " + secret + " in ")) {
                int guess = Integer.parseInt(screen.replaceAll("(?s).*Is it (\\d+)\\? \n", "$1"));
                answers.add(guess < secret ? "higher" : guess > secret ? "L" : "correct");
                screen = play("--reverse", answers.toArray(String[]::new));
            }
            guesses.accept(answers.size());
        }
        assertThat(guesses.getSum()).isEqualTo(580);
        assertThat(guesses.getMax()).isEqualTo(7);
    }

    @Test
    void reversePlayNamesAConflictAndGoesOn() {
        assertThat(play("--reverse --max 7", "undo", "h", "l", "l", "undo", "c"))
                .containsSubsequence(
                        "There is no answer to take back yet.",
                        "No number from 1 to 7 fits both \"higher than 4\" and \"lower than 5\".",
                        "I found 6 in 2 guesses.");
        assertThat(play("remainders --reverse --opening 10 --max 20", "10", "1", "1", "2", "yes"))
                .containsSubsequence(
                        "A remainder by 10 is from 0 to 9",
                        "Is it 1? If not, what is its remainder by 2?",
                        "A remainder by 2 is from 0 to 1",
                        "I found 11 in 2 guesses.");
        assertThat(play("remainders --reverse --opening 10 --max 20", "1", "0"))
                .contains("fits both \"remainder 1 by 10\" and \"remainder 0 by 2\".");
        assertThat(play("--reverse --guesses 1", "h")).contains("I have run out of guesses, so you win.");
    }

    @Test
    void aRemaindersMoveMayBeTypedInFourWays() {
        assertThat(play(
                        "remainders --secret 11 --opening 5",
                        "2 99",
                        "3,91",
                        "(6, 41)",
                        "[ 4 , 71 ]",
                        "7",
                        "11 11",
                        "2 x",
                        "2 11"))
                .containsSubsequence(
                        "Divided by 5, my number leaves remainder 1.",
                        "It is not 99. Divided by 2, my number leaves remainder 1.",
                        "It is not 91. Divided by 3, my number leaves remainder 2.",
                        "It is not 41. Divided by 6, my number leaves remainder 5.",
                        "It is not 71. Divided by 4, my number leaves remainder 3.",
                        "(4 left)? \"7\" is not a move.",
                        "(4 left)? 11 is not an allowed divisor.",
                        "(4 left)? \"x\" is not a whole number.",
                        "(4 left)? You guessed it!!!");
    }

    @Test
    void aDuelRevealsEveryShiftAtTheEnd() {
        assertThat(play("duel --as both --secret 35 --coach", "55", "60", "20", "36", "35", "34"))
                .containsSubsequence(
                        "60 is outside the valid range. Choose a number from 1 to 54.",
                        "Correct!\nTom wins.",
                        "On turn 4 Jerry hit 35, and the referee moved it to 34.",
                        "Review for Tom",
                        "Review for Jerry");
    }

    @Test
    void theComputerPlaysTheOtherSideWithoutSeeingTheSecret() {
        assertThat(play("duel --as jerry --secret 1", "quit")).contains("Tom guesses 50.\nLower");
        assertThat(play("duel --as jerry --secret 99", "quit")).contains("Tom guesses 50.\nHigher");
    }

    @Test
    void aComputerThatWinsAtOnceStillWaitsForThePlayer() {
        assertThat(Run.of("play duel --as jerry --max 1").result()).containsOnlyOnce("Tom wins.");
    }

    @Test
    void theCoachSetsEachMoveBesideABestOne() {
        assertThat(play("--secret 67 --coach", "60", "70", "67")).contains("""
                Turn  Numbers left  Your move  A best move  Cost
                   1           100         60           60  none
                   2            40         70           80  0.15 guesses
                   3             9         67           65  0.11 guesses
                """, "A lucky win", "Par is 5.80 guesses");
        assertThat(play("remainders --secret 11 --opening 5 --coach", "5 11"))
                .contains("[5, 11]", "A lucky win", "Pick a divisor");
    }

    @Test
    void theCoachsRowsAddUpToItsTotal() {
        assertThat(play("--secret 80 --coach", "74", "92", "80"))
                .containsSubsequence(
                        "0.15 guesses\n",
                        "0.07 guesses\n",
                        "0.12 guesses\n",
                        "at a total cost of 0.34 guesses.",
                        "deserved 6.14 guesses",
                        "Par is 5.80 guesses");
    }

    @Test
    void againstTheAdversaryAMoveCostsTheGuessesThatItLetsItForce() {
        assertThat(play("--adversary --coach", "36", "68", "84", "92", "96", "98", "99", "100"))
                .containsSubsequence("36           50  1 guess\n", "at a cost of 1 guess.", "Par is 7 guesses");
        assertThat(play("remainders --adversary --coach", "3 50", "5 2", "7 10", "2 70"))
                .containsSubsequence("[3, 50]       [9, 2]  1 guess\n", "Par is 3 guesses");
    }

    @Test
    void aHintAgainstTheAdversaryAimsAtTheWorstCase() {
        String rules = "remainders --max 1068 --max-divisor 12 --opening 11";
        assertThat(play(rules + " --secret 1", "hint")).contains("A best move is 12 1.");
        assertThat(play(rules + " --adversary", "hint")).contains("A best move is 10 1.");
    }

    @Test
    void aDuelsReviewGivesBothChancesForEachMove() {
        assertThat(play("duel --secret 100 --coach", "6", "59", "82", "93", "100"))
                .contains("""
                Turn  Numbers left  Your move  A best move  Chance to win
                   1           100          6           50  82.0% instead of 83.0%
                   3            49         59           76  80.0% instead of 84.0%
                """, "At worst, on turn 7, your chance became 60.0% instead of 90.0%.");
    }

    @Test
    void theLargestDuelIsPlayedHintedAndCoached() {
        assertThat(play("duel --max 2000000000 --secret 1000000000 --coach", "hint", "1000000000"))
                .containsSubsequence("A best guess is 1000000000.", "Tom wins 1,666,666,666 of 2,000,000,000 games.");
    }
}
