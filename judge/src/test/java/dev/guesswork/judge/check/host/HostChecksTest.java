package dev.guesswork.judge.check.host;

import static org.assertj.core.api.Assertions.assertThat;

import dev.guesswork.core.Range;
import dev.guesswork.core.Reply;
import dev.guesswork.judge.Scripts;
import dev.guesswork.judge.play.ReplyWords;
import dev.guesswork.judge.play.host.HostRecord;
import dev.guesswork.judge.play.host.HostRecord.Outcome;
import dev.guesswork.judge.play.host.Printout;
import dev.guesswork.judge.result.Fault;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class HostChecksTest {
    private static final Range RANGE = Range.STANDARD;

    private static Wins.Win win(long secret, int turn, long possible, String text) {
        return new Wins.Win(turn, new HostRecord.Exchange(secret, new Printout(text, true), Reply.CORRECT, possible));
    }

    /** Evenly spaced secrets from 1, each won on the fourth guess. */
    private static Wins wins(int secrets, int step, int games) {
        return new Wins(
                IntStream.range(0, secrets)
                        .mapToObj(at -> win(1 + (long) at * step, 4, 12, "You got it"))
                        .toList(),
                games,
                true);
    }

    private static String told(Optional<Fault> fault) {
        return fault.map(each -> each.verdict() + " " + each.message()).orElse("");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            WON                  | HIGHER  | ''
            ENDED_BEFORE_A_GUESS | HIGHER  | runs: WA The program ended without asking for a guess.
            ENDED_WITHOUT_A_WIN  | HIGHER  | hints: WA The program ended after 2 guesses without a win: it answered 75 with "Hm.". It should keep asking, and a player can need 7 guesses.
            CHANGED_ITS_MIND     | HIGHER  | hints: WA The secret changes during the game: the same guess, 50, was too small once and too big once. Pick the number once, before the loop.
            UNCLEAR              | CORRECT | hints: NJ The judge could not tell what "Hm." means as the answer to 75. Play this program by hand.
            LEADS_OUTSIDE        | HIGHER  | range: WA The secret is out of range. It answered 75 with "Hm.", so the secret was above 75. It must be from 1 to 100: check where the random number starts and ends.
            SAID_NOTHING         | CORRECT | win: WA The win is never announced: after the guess 75 the program ended without a word. Tell the player when a guess is right.
            LEAVES_NO_NUMBER     | LOWER   | win: WA The win is never announced. It answered 75 with "Hm." and 74 with the opposite hint, so no guess can win. Check for <= or >= where the guess equals the secret.
            """)
    void eachOutcomeButAWinFailsOneCheck(Outcome outcome, Reply meaning, String told) {
        var first = new HostRecord.Exchange(50, new Printout("Too low.", false), Reply.HIGHER, 100);
        var last = new HostRecord.Exchange(75, new Printout("Hm.", true), meaning, 50);
        HostRecord game = new HostRecord(outcome, 2, List.of(first, last), Optional.empty());
        assertThat(Stream.of(
                                new RunsCheck(),
                                new HintsCheck(RANGE),
                                new RangeCheck(RANGE),
                                new WinCheck(RANGE),
                                new RandomCheck(List.of()))
                        .flatMap(check ->
                                check.in(game).stream().map(fault -> check.name() + ": " + told(Optional.of(fault))))
                        .collect(Collectors.joining()))
                .isEqualTo(told);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            LOW,high,got it | 62 | ''
            high,low,got it | 62 | WA The hints are swapped. The answer to 50 was "Too low.", and should contain "high".
            low,big,got it  | 62 | WA The answer to 75 was "Too high.", and should contain "big".
            low,high,right  | 62 | WA The answer to 62 was "You got it!", and should contain "right".
            """)
    void everyReplyMustHaveTheRequiredWords(String words, long secret, String told) {
        assertThat(told(new WordsCheck(ReplyWords.parse(words))
                        .in(Scripts.game(Scripts.host(seed -> secret, Scripts.HONEST)))))
                .isEqualTo(told);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            Too low!                   | Too high!                   | true
            Higher                     | Lower                       | true
            Sorry, please guess higher | Sorry, please guess lower   | true
            My number is bigger        | My number is smaller        | true
            Your guess 5 was lower     | Your guess 5 was higher     | true
            It is greater than 5       | It is less than 5           | true
            Zu klein                   | Zu groß                     | true
            Too low. Try higher or go down | Too high. Try lower or go down | true
            The number is bigger       | The number is smaller       | false
            Not too low                | Not too high                | false
            Too low                    | Go higher                   | false
            Too low                    | Nope                        | false
            Больше                     | Меньше                      | false
            """)
    void swappedHintsFailOnlyWhereTheirMeaningIsBeyondDoubt(String tooLow, String tooHigh, boolean known) {
        Wins wins = wins(3, 30, 3);
        var right = new DirectionCheck(RANGE, Scripts.protocol(tooLow, tooHigh).hints());
        var swapped =
                new DirectionCheck(RANGE, Scripts.protocol(tooHigh, tooLow).hints());
        assertThat(right.overall(wins)).isEmpty();
        assertThat(told(swapped.overall(wins)))
                .isEqualTo(
                        known
                                ? "WA The hints are swapped: the program answers 1 with \"%s\" and 100 with \"%s\". Swap the two messages, or < and >."
                                        .formatted(tooHigh, tooLow)
                                : "");
        assertThat(right.remarks(wins))
                .hasSize(known ? 0 : 1)
                .allMatch(remark -> remark.startsWith("It says \"" + tooLow + "\" when a guess is too small"));
    }

    @Test
    void oneSecretEveryTimeIsAFaultUnlessTheJudgeTypedIt() {
        Wins same = wins(1, 1, 9).plus(win(1, 7, 1, "Yes"));
        assertThat(told(new RandomCheck(List.of("y")).overall(same))).startsWith("WA The secret is always 1.");
        assertThat(told(new RandomCheck(List.of("1")).overall(same)))
                .startsWith("NJ The program seems to ask for the secret");
        assertThat(new RandomCheck(List.of()).overall(same.plus(win(2, 7, 1, "Yes"))))
                .isEmpty();
        assertThat(new RandomCheck(List.of()).overall(new Wins(same.distinct(), 9, false)))
                .isEmpty();
    }

    @Test
    void aFewQuickWinsAreLuckButManyPointToAHiddenLimit() {
        WinCheck check = new WinCheck(RANGE);
        Wins many = wins(8, 12, 8);
        assertThat(check.overall(wins(3, 12, 3))).isEmpty();
        assertThat(check.overall(wins(7, 12, 7))).isEmpty();
        assertThat(new WinCheck(new Range(1, 110)).overall(wins(7, 12, 7))).isPresent();
        assertThat(told(check.overall(many)))
                .startsWith("NJ Every game ended within 4 guesses, far too often for luck.");
        assertThat(check.overall(many.plus(win(100, 4, 1, "You got it")))).isEmpty();
        assertThat(check.overall(new Wins(many.distinct(), 9, false))).isEmpty();
        assertThat(new WinCheck(new Range(1, 1_000_000)).overall(wins(2, 12, 2)))
                .isEmpty();
    }

    @ParameterizedTest
    @CsvSource({"5, Game over, true", "4, Game over, false", "5, You got it at last, false", "5, You lost, true"})
    void aLastTurnWinInOtherWordsIsDoubted(int earlier, String last, boolean doubted) {
        assertThat(told(new WinCheck(RANGE).overall(wins(earlier, 12, 9).plus(win(100, 7, 1, last)))))
                .isEqualTo(
                        doubted
                                ? "NJ The right number, as guess 7, was answered with \"%s\", but other wins with \"You got it\". Check by hand that a right last guess wins."
                                        .formatted(last)
                                : "");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            10 | 11 | 40  | It picked 10 different secrets, from 1 to 100. The chance that 40 games show a fault in just one secret of 100 is 33%.
            10 | 11 | 41  | Games that start together share a secret
            10 | 1  | 10  | from 1 to 10. Warning: that is only a part of 1 to 100
            6  | 1  | 6   | from 1 to 6. The chance
            50 | 2  | 900 | is over 99%.
            """)
    void aPassSaysHowMuchOfTheRangeWasSeen(int secrets, int step, int games, String remark) {
        assertThat(String.join(" ", new RangeCheck(RANGE).remarks(wins(secrets, step, games))))
                .contains(remark);
    }

    @Test
    void fewGamesSayLittleOfARange() {
        assertThat(new RangeCheck(RANGE).remarks(wins(1, 1, 1))).isEmpty();
        assertThat(new RangeCheck(new Range(1, 1_000_000)).chance(200)).endsWith("of 1,000,000 is under 1%.");
    }

    @Test
    void aLastWinNeedsOnlyHalfOfTheWordsThatAllEarlierWinsShare() {
        List<Wins.Win> won =
                new ArrayList<>(List.of(win(1, 1, 100, "First try, well done!\nYes\nBye"), win(100, 7, 1, "Yes")));
        LongStream.rangeClosed(2, 5).forEach(secret -> won.add(win(secret, 4, 12, "Yes\nBye")));
        assertThat(new WinCheck(RANGE).overall(new Wins(won, 6, true))).isEmpty();
    }

    @Test
    void aReplyThatWasNoWinNeedNotHaveTheWordsOfOne() {
        HostRecord game = Scripts.game(Scripts.host(seed -> 50, Scripts.saying("Too low.", "Too high.", "")));
        assertThat(new WordsCheck(ReplyWords.STANDARD).in(game)).isEmpty();
    }
}
