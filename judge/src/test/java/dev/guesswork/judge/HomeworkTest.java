package dev.guesswork.judge;

import static org.assertj.core.api.Assertions.assertThat;

import dev.guesswork.judge.fixtures.Gallery;
import dev.guesswork.judge.result.Assessment;
import dev.guesswork.judge.result.Check;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Each program stands for a kind that real homework shows. */
@Tag("process")
class HomeworkTest {
    private static final Path HOMEWORK = Gallery.GALLERY.resolve("homework");

    /** The report's own words for the last column of expected.csv. */
    private static final Map<String, String> WORDS = Map.ofEntries(
            Map.entry("", ""),
            Map.entry("that it allows 5 guesses", "It allows 5 guesses."),
            Map.entry("5 and 7", "It allows 5 guesses, and should allow 7."),
            Map.entry("that main should return int", "main should return int"),
            Map.entry("the package's name", "the package \"some-prompt-package\""),
            Map.entry("that it draws from 1 to 20", "It draws from 1 to 20,"),
            Map.entry("that it draws from 1 to 50", "It draws from 1 to 50,"),
            Map.entry("that 100 is never drawn", "100 is never drawn."),
            Map.entry("that it can draw 0", "it can draw 0."),
            Map.entry("the line that shows it", "in the line \"debug: secret = "),
            Map.entry("that both sides get the same reply", "get the same reply, \"No\"."),
            Map.entry("that the secret changes during a game", "The secret changes during the game"),
            Map.entry("both phrases", "1 with \"Mine is lower.\" and 100 with \"Mine is higher.\""),
            Map.entry("that the right guess gets a hint", "gets a hint, \"too low\""),
            Map.entry("that it keeps asking", "After the win it keeps asking"),
            Map.entry("both numbers", "The game took 2 guesses, but the win says 0"),
            Map.entry("the crash", "crashed with \"NameError"),
            Map.entry("what was typed", "after \"abc\" is typed"));

    static List<String> quickRows() throws IOException {
        return rows(false);
    }

    static List<String> slowRows() throws IOException {
        return rows(true);
    }

    private static List<String> rows(boolean slow) throws IOException {
        return Files.readAllLines(HOMEWORK.resolve("expected.csv")).stream()
                .skip(1)
                .filter(row -> row.matches("(prompt-sync|countdown).*|.*,AC,,") == slow)
                .toList();
    }

    @ParameterizedTest
    @MethodSource("quickRows")
    void aProgramGetsTheMarkThatIsExpected(String row) {
        String[] cells = row.split(",", -1);
        Assessment judged = Trial.host(Rubric.of(cells[1])).sample(3).judge(HOMEWORK.resolve(cells[0]));
        assertThat(judged.verdict()).as(judged.message()).hasToString(cells[2]);
        assertThat(String.join(
                        ",",
                        judged.checks().stream()
                                .filter(check -> check.status() == Check.Status.FAILED)
                                .map(Check::name)
                                .toList()))
                .isEqualTo(cells[3]);
        assertThat(judged.message() + judged.remarks()).contains(WORDS.get(cells[4]));
        assertThat(judged.score().isPresent()).as(ScriptedHost.faults(judged)).isEqualTo(!cells[2].equals("NJ"));
    }

    @ParameterizedTest
    @MethodSource("slowRows")
    @Tag("slow")
    void soDoTheSlowOnesAndThoseWithNothingToSay(String row) {
        aProgramGetsTheMarkThatIsExpected(row);
    }
}
