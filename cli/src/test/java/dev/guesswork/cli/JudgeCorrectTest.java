package dev.guesswork.cli;

import static dev.guesswork.cli.Judged.GALLERY;
import static java.nio.charset.StandardCharsets.UTF_16;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** No false alarms: the examples, and every liberty that a correct program has. */
class JudgeCorrectTest {
    private static final Path EXAMPLES = Run.ROOT.resolve("examples");
    private static final Path GUESSER = EXAMPLES.resolve("classic/guesser.c");

    static List<Path> examples() throws IOException {
        List<Path> all = new ArrayList<>();
        for (String exercise : List.of("classic", "remainders", "referee", "host")) {
            all.addAll(Judged.filesIn(EXAMPLES.resolve(exercise)));
        }
        return all;
    }

    static List<Path> liberties() throws IOException {
        return Judged.filesIn(GALLERY.resolve("correct")).stream()
                .filter(file -> !file.toString().matches(".*(halves.py|helpers.java)"))
                .toList();
    }

    @ParameterizedTest
    @MethodSource("examples")
    void anExampleIsAccepted(Path file) {
        Judged.of(file.getParent().getFileName() + " --sample 120", file).assertAccepted();
    }

    @ParameterizedTest
    @MethodSource("liberties")
    void aLibertyIsAllowed(Path file) {
        Judged.of((file.toString().contains("checkio") ? "remainders" : "classic") + " --sample 6", file)
                .assertAccepted();
    }

    @Test
    void waitingForACoreDoesNotCount() throws IOException {
        List<Process> load = new ArrayList<>();
        try {
            for (int each = 0; each < 6 * Runtime.getRuntime().availableProcessors(); each++) {
                load.add(new ProcessBuilder("sh", "-c", "while :; do :; done").start());
            }
            Judged.of("classic --sample 2 --time-limit 1", GALLERY.resolve("correct/starts_slowly.py"))
                    .assertAccepted();
        } finally {
            load.forEach(Process::destroyForcibly);
        }
    }

    @Test
    void aSourceSavedAsUtf16IsAccepted(@TempDir Path folder) throws IOException {
        for (Path file : Judged.filesIn(EXAMPLES.resolve("classic"))) {
            Path copy = Files.writeString(folder.resolve(file.getFileName()), Files.readString(file), UTF_16);
            Judged.of("classic --sample 2", copy).assertAccepted();
        }
    }

    @Test
    void anExtensionInCapitalsIsAccepted(@TempDir Path folder) throws IOException {
        for (Path file : examples()) {
            Tools.needFor(file);
            Path copy = Files.copy(
                    file, folder.resolve(file.getFileName().toString().toUpperCase(Locale.ROOT)));
            Judged.of(file.getParent().getFileName() + " --sample 2", copy).assertAccepted();
        }
    }

    @Test
    void aSampleHasTheLandmarksAndIsTheSameEveryTime() {
        Judged judged = Judged.of("classic --sample 10", GUESSER);
        assertThat(judged.cases())
                .hasSize(10)
                .containsSubsequence("1", "2", "50", "99", "100", "adversary")
                .isEqualTo(Judged.of("classic --sample 10", GUESSER).cases())
                .isNotEqualTo(Judged.of("classic --sample 10 --seed 1", GUESSER).cases());
        assertThat(judged.json().get("exhaustive").asBoolean()).isFalse();
    }

    @Test
    void theWidestRangeIsSampledByItself() {
        Judged judged = Judged.of("classic --min -1000000000000000000 --max 1000000000000000000", GUESSER);
        judged.assertAccepted();
        assertThat(judged.cases()).hasSize(1000);
        assertThat(judged.json().get("worstCase").asInt()).isEqualTo(61);
    }

    @Test
    void everyRemaindersGameIsPlayedInOrder() {
        assertThat(Judged.of("remainders", EXAMPLES.resolve("remainders/sieve.c"))
                        .cases())
                .hasSize(901)
                .startsWith("1/2", "1/3")
                .endsWith("100/10", "adversary");
    }

    @Test
    void aCommandRunsInTheCallersFolderAndHearsOtherWords() {
        String command = "test -f pom.xml && echo 2 && read r && test $r = up && echo 3";
        assertThat(Run.of("judge classic --max 3 --case 3 --words up,down,yes --run", command)
                        .result())
                .contains("AC", "> 2\n    < up\n    > 3\n    < yes\n");
    }

    @Test
    void whatCannotBeRunIsNotJudged() {
        Run run = Run.of("judge classic pom.xml");
        assertThat(run.code()).isEqualTo(2);
        assertThat(run.out()).contains("NJ (not judged)", "\"pom.xml\" is not a program.");
        assertThat(Run.of("judge classic --sample 1 --run no-such-command").out())
                .contains("NJ", "could not find the command");
    }
}
