package dev.guesswork.judge.play.host;

import static org.assertj.core.api.Assertions.assertThat;

import dev.guesswork.core.Reply;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class HintClassifierTest {
    private static Printout printout(String text) {
        return new Printout(text.replace(';', '\n'), !text.endsWith("?"));
    }

    private static List<Printout> usually(int times, String usual) {
        return IntStream.range(0, 12)
                .mapToObj(run -> printout(run < 12 - times ? "Yes!" : usual))
                .toList();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            1 is too low;Next?  | 100 is too high;Next? | 37 IS TOO LOW;Next?        | HIGHER
            Too low;Next?       | Too high;Next?        | Close, but high now;Next?  | LOWER
            Too low;Next?       | Too high;Next?        | Too high;Game over         | LOWER
            Too low;Next?       | Too high;Next?        | A high score!              | CORRECT
            Too low;Next?       | Too high;Next?        | A low score!               | CORRECT
            Too low;Next?       | Too high;Next?        | ;;Too high;Game over       | LOWER
            Too low;Next?       | Too high;Next?        | Yes!;You heard:;Too high   | CORRECT
            Too low;Next?       | Too high;Next?        | Too low;Too high;Next?     | CORRECT
            No;;Too low;Next?   | No;;Too high;Next?    | No;;Too high;Game over     | LOWER
            Higher?             | Lower?                | Lower?                     | LOWER
            yours < mine;Next?  | mine < yours;Next?    | mine < yours;Next?         | LOWER
            太小了;再猜?         | 太大了;再猜?           | 还是太小了;再猜?            | HIGHER
            """)
    void aReplyIsReadByTheMarksThatTellTheHintsApart(String toMin, String toMax, String reply, Reply meaning) {
        HintClassifier hints =
                HintClassifier.learn(usually(11, toMin), usually(12, toMax), 12).orElseThrow();
        assertThat(hints.classify(printout(reply))).isEqualTo(meaning);
        assertThat(hints.example(Reply.HIGHER)).isEqualTo(printout(toMin));
    }

    @ParameterizedTest
    @CsvSource({"7, Higher?, true", "6, Higher?, false", "12, Lower?, false"})
    void aHintIsLearntOnlyIfMostRepliesOnOneSideHaveIt(int times, String toMin, boolean learnt) {
        assertThat(HintClassifier.learn(usually(times, toMin), usually(12, "Lower?"), 12)
                        .isPresent())
                .isEqualTo(learnt);
    }

    @Test
    void aPrintoutLosesItsColoursAndIsQuotedWithoutItsPrompt() {
        Printout printout = printout("\033[31m-5 is  Too\033[0m;;low.;Next?");
        assertThat(printout.lines()).containsExactly("# is  too", "low.", "next?");
        assertThat(printout.quoted()).isEqualTo("\"-5 is Too low.\"");
        assertThat(printout(";Higher?").quoted()).isEqualTo("\"Higher?\"");
        assertThat(printout("Yes!;Bye.").quoted()).isEqualTo("\"Yes! Bye.\"");
        assertThat(List.of(printout.contains("too  LOW"), printout.contains("high")))
                .containsExactly(true, false);
    }

    @Test
    void onlyWhatNeitherHintHasIsNews() {
        HintClassifier hints = HintClassifier.learn(usually(12, "Up;Next?"), usually(12, "Down;Next?"), 12)
                .orElseThrow();
        assertThat(Stream.of("Up;Down;Next?", "Yes;Next?").map(text -> hints.isNews(printout(text))))
                .containsExactly(false, true);
    }
}
