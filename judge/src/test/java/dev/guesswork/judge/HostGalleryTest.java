package dev.guesswork.judge;

import static org.assertj.core.api.Assertions.assertThat;

import dev.guesswork.judge.fixtures.Gallery;
import dev.guesswork.judge.fixtures.Tools;
import dev.guesswork.judge.result.Assessment;
import dev.guesswork.judge.result.Verdict;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@Tag("process")
class HostGalleryTest {
    private static final Path HOSTS = Gallery.GALLERY.resolve("hosts");

    /** The rest are left to the slow trials. */
    private static final Pattern QUICK = Pattern.compile("0_to_99|last_guess|crashes|needs_library");

    private static final String FAULTS = """
            wrong/secret_0_to_99.py | WA | range failed | The secret is out of range: it can draw 0. It draws from 0 to 99,
            wrong/secret_0_to_100.py | WA | range failed | The secret is out of range: it can draw 0. It draws from 0 to 100,
            wrong/secret_1_to_101.py | WA | range failed | The secret is out of range: it can draw 101.
            wrong/secret_1_to_200.py | WA | range failed | The secret is out of range: it can draw 200.
            wrong/swapped_replies.py | WA | direction failed | The hints are swapped: the program answers 1 with "Too high." and 100 with "Too low.".
            wrong/swapped_politely.py | WA | direction failed | The hints are swapped
            wrong/new_secret_every_guess.py | WA | hints failed | The secret changes during the game
            wrong/no_direction.py | WA | hints failed | A guess that is too low and one that is too high get the same reply
            wrong/fixed_secret.py | WA | random failed | The secret is always 37.
            wrong/fixed_at_the_end.py | WA | random failed | The secret is always 100.
            wrong/never_seeded.c | WA | random failed | The secret is always
            wrong/silent_win.py | WA | win failed | The win is never announced: after the guess
            wrong/never_wins.py | WA | win failed | The win is never announced. It answered
            wrong/last_guess_loses.py | WA | win failed | The right number, as guess 7, is answered with "Out of guesses!"
            wrong/hidden_limit.py | WA | win failed | A win and a loss are told alike
            wrong/crashes_on_second_guess.py | RTE | runs failed | The program crashed with "TypeError
            wrong/reads_once.py | OLE | runs failed | The program printed more than 1 MiB.
            unclear/asks_for_the_secret.py | NJ | random unknown | The program seems to ask for the secret
            unclear/needs_library.py | NJ | runs unknown | The program needs the package "a_library_that_is_not_installed"
            """;

    @ParameterizedTest
    @ValueSource(strings = {".c", ".java"})
    void beginnersHabitsAreAccepted(String extension) throws IOException {
        List<Path> files = Gallery.filesIn(HOSTS.resolve("right")).stream()
                .filter(file -> file.toString().endsWith(extension))
                .toList();
        assertThat(asOneClass(files))
                .isNotEmpty()
                .allSatisfy(judged -> assertThat(judged.verdict())
                        .as("%s: %s", judged.program(), judged.message())
                        .isEqualTo(Verdict.AC));
    }

    @ParameterizedTest
    @ValueSource(strings = {".py", ".cpp", ".js"})
    @Tag("slow")
    void soAreThoseInTheOtherLanguages(String extension) throws IOException {
        beginnersHabitsAreAccepted(extension);
    }

    @Test
    void aFaultyHostIsToldWhy() {
        assertFaults(false);
    }

    @Test
    @Tag("slow")
    void soIsEveryOtherFaultyHost() {
        assertFaults(true);
    }

    @Test
    @Tag("slow")
    void aNewGameThatHappensToHaveTheSameSecretIsNoFault() {
        upTo(10).sample(60).accepts(HOSTS.resolve("right/starts_again.py"));
    }

    @Test
    void aProgramIsHeldToTheAssignmentsRange() {
        assertThat(upTo(1000)
                        .sample(3)
                        .judge(HOSTS.resolve("right/clock_seed.c"))
                        .message())
                .contains("It draws from 1 to 100");
    }

    @Test
    @Tag("slow")
    void givenWordsCatchASwapInAnyLanguage(@TempDir Path folder) throws IOException {
        String game = Files.readString(Gallery.EXAMPLES.resolve("host/game.py"))
                .replace("Too low.", "Enemmän")
                .replace("Too high.", "Vähemmän");
        Path file = Files.writeString(folder.resolve("peli.py"), game);
        requiring("ENEMMÄN,vähemmän,got").accepts(file);
        assertThat(requiring("vähemmän,enemmän,got").judge(file).message()).startsWith("The hints are swapped");
        assertThat(requiring("enemmän,vähemmän,oikein").judge(file).message()).endsWith("should contain \"oikein\".");
    }

    @Test
    void anExecutableThatNeverFlushesIsAccepted(@TempDir Path folder) throws Exception {
        Tools.need("gcc", "stdbuf");
        new ProcessBuilder("gcc", "-o", folder + "/game", HOSTS + "/right/never_flushes.c")
                .start()
                .waitFor();
        Trial.of("host").sample(3).accepts(folder.resolve("game"));
    }

    private static void assertFaults(boolean slow) {
        List<String[]> rows = FAULTS.lines()
                .map(row -> row.split(" \\| ", -1))
                .filter(row -> QUICK.matcher(row[0]).find() != slow)
                .toList();
        List<Assessment> all =
                asOneClass(rows.stream().map(row -> HOSTS.resolve(row[0])).toList());
        assertThat(rows)
                .allSatisfy(row -> assertThat(all)
                        .filteredOn(judged -> judged.program().endsWith(row[0]))
                        .singleElement()
                        .satisfies(judged -> {
                            assertThat(judged.message()).startsWith(row[3]);
                            assertThat(judged.verdict()).hasToString(row[1]);
                            assertThat(ScriptedHost.faults(judged))
                                    .startsWith(row[2])
                                    .doesNotMatch(".*,.*failed.*");
                        }));
    }

    private static List<Assessment> asOneClass(List<Path> files) {
        files.forEach(Tools::needFor);
        return Trial.of("host").sample(6).judgeAll(files);
    }

    private static Trial<?> upTo(long max) {
        return Trial.host(Rubric.of("--max " + max));
    }

    private static Trial<?> requiring(String words) {
        return Trial.host(Rubric.of("--words " + words)).sample(3);
    }
}
