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
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

@Tag("process")
class HostGalleryTest {
    private static final Path HOSTS = Gallery.GALLERY.resolve("hosts");

    static List<Path> habits() throws IOException {
        return Gallery.filesIn(HOSTS.resolve("right"));
    }

    @ParameterizedTest
    @MethodSource("habits")
    void aBeginnersHabitIsAccepted(Path file) {
        Trial.of("host").sample(12).accepts(file);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            wrong/secret_0_to_99.py | 200 | WA | The secret is out of range. It answered 1 with "Too high.", so the secret was below 1. It must be from 1 to 100: check where the random number starts and ends. This went wrong in 1 of 200 games. The chance that 200 games show a fault in just one secret of 100 is 87%.
            wrong/secret_0_to_100.py | 70 | WA | The secret is out of range. It answered 1 with
            wrong/secret_1_to_101.py | 10 | WA | The secret is out of range. It answered 100 with "Too low.", so the secret was above 100.
            wrong/swapped_replies.py | 3 | WA | The hints are swapped: the program answers 1 with "Too high." and 100 with "Too low.".
            wrong/new_secret_every_guess.py | 3 | WA | The secret changes during the game
            wrong/fixed_secret.py | 3 | WA | The secret is always 37.
            wrong/never_seeded.c | 3 | WA | The secret is always
            wrong/silent_win.py | 3 | WA | The win is never announced: after the guess
            wrong/never_wins.py | 3 | WA | The win is never announced. It answered
            wrong/five_guesses.py | 3 | WA | The program ended after 5 guesses without a win
            wrong/crashes_on_second_guess.py | 3 | RTE | The program crashed with "TypeError
            wrong/reads_once.py | 3 | OLE | The program printed more than 1 MiB.
            wrong/secret_1_to_200.py | 10 | WA | The secret is out of range.
            wrong/fixed_at_the_end.py | 3 | WA | The secret is always 100.
            wrong/swapped_politely.py | 3 | WA | The hints are swapped
            unclear/last_guess_loses.py | 20 | NJ | The right number, as guess 7, was answered with "Out of guesses!"
            unclear/asks_for_the_secret.py | 3 | NJ | The program seems to ask for the secret
            unclear/no_direction.py | 3 | NJ | The judge could not learn how this program says "higher" and "lower". It answered 1 with "Cold."
            unclear/hidden_limit.py | 20 | NJ | Every game ended within 5 guesses
            unclear/needs_library.py | 3 | NJ | The program crashed with "ModuleNotFoundError
            """)
    void aFaultyHostIsToldWhy(String file, int games, Verdict verdict, String message) {
        Assessment judged = Trial.of("host").sample(games).judge(HOSTS.resolve(file));
        assertThat(judged.message()).startsWith(message);
        assertThat(judged.verdict()).isEqualTo(verdict);
    }

    @Test
    void aNewGameThatHappensToHaveTheSameSecretIsNoFault() {
        upTo(10).sample(60).accepts(HOSTS.resolve("right/starts_again.py"));
    }

    @Test
    void aPassSaysWhatItCouldNotCheck() {
        assertThat(Trial.of("host")
                        .sample(3)
                        .judge(HOSTS.resolve("right/russian.py"))
                        .remarks())
                .anyMatch(remark -> remark.contains("use --words to check"));
        assertThat(upTo(1000)
                        .sample(20)
                        .judge(HOSTS.resolve("right/clock_seed.c"))
                        .remarks())
                .anyMatch(remark -> remark.startsWith("Warning: that is only a part of 1 to 1000"));
    }

    @Test
    void givenWordsCatchASwapInAnyLanguage(@TempDir Path folder) throws IOException {
        String game = Files.readString(Gallery.EXAMPLES.resolve("host/game.py"))
                .replace("Too low.", "Enemmän")
                .replace("Too high.", "Vähemmän");
        Path file = Files.writeString(folder.resolve("peli.py"), game);
        requiring("ENEMMÄN,vähemmän,got").accepts(file);
        assertThat(requiring("vähemmän,enemmän,got").judge(file).message()).startsWith("The hints are swapped.");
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

    private static Trial<?> upTo(long max) {
        return Trial.host(Rubric.of("--max " + max));
    }

    private static Trial<?> requiring(String words) {
        return Trial.host(Rubric.of("--words " + words)).sample(3);
    }
}
