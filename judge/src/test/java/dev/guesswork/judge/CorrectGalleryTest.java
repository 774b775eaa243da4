package dev.guesswork.judge;

import static dev.guesswork.judge.fixtures.Gallery.GALLERY;
import static java.nio.charset.StandardCharsets.UTF_16;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.parallel.ExecutionMode.CONCURRENT;

import dev.guesswork.classic.ClassicRules;
import dev.guesswork.core.Range;
import dev.guesswork.judge.fixtures.Gallery;
import dev.guesswork.judge.fixtures.Tools;
import dev.guesswork.judge.result.Assessment;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.api.parallel.Execution;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** No false alarms: the examples, and every liberty that a correct program has. */
@Tag("process")
class CorrectGalleryTest {
    private static final Path EXAMPLES = Gallery.EXAMPLES;
    private static final Path GUESSER = EXAMPLES.resolve("classic/guesser.c");
    private static final ClassicRules WIDEST = ClassicRules.standard().withRange(new Range(-Range.LIMIT, Range.LIMIT));

    static List<Path> examples() throws IOException {
        List<Path> all = new ArrayList<>();
        for (String exercise : List.of("classic", "remainders", "referee", "host")) {
            all.addAll(Gallery.filesIn(EXAMPLES.resolve(exercise)));
        }
        return all;
    }

    static List<Path> liberties() throws IOException {
        return Gallery.filesIn(GALLERY.resolve("correct")).stream()
                .filter(file -> !file.toString().matches(".*(halves.py|helpers.java)"))
                .toList();
    }

    @Execution(CONCURRENT)
    @ParameterizedTest
    @MethodSource("examples")
    void anExampleIsAccepted(Path file) {
        trialOf(file).sample(8).accepts(file);
    }

    @Tag("slow")
    @Execution(CONCURRENT)
    @ParameterizedTest
    @MethodSource("examples")
    void anExampleIsAcceptedOnManyCases(Path file) {
        trialOf(file).sample(120).accepts(file);
    }

    @Execution(CONCURRENT)
    @ParameterizedTest
    @MethodSource("liberties")
    void aLibertyIsAllowed(Path file) {
        Trial.of(file.toString().contains("checkio") ? "remainders" : "classic")
                .sample(6)
                .accepts(file);
    }

    @Test
    @Tag("slow")
    void waitingForACoreDoesNotCount() throws IOException {
        List<Process> load = new ArrayList<>();
        try {
            for (int each = 0; each < 6 * Runtime.getRuntime().availableProcessors(); each++) {
                load.add(new ProcessBuilder("sh", "-c", "while :; do :; done").start());
            }
            Trial.of("classic").sample(2).limits(1, 1024).accepts(GALLERY.resolve("correct/starts_slowly.py"));
        } finally {
            load.forEach(Process::destroyForcibly);
        }
    }

    @Test
    void aSourceSavedAsUtf16IsAccepted(@TempDir Path folder) throws IOException {
        for (Path file : Gallery.filesIn(EXAMPLES.resolve("classic"))) {
            Path copy = Files.writeString(folder.resolve(file.getFileName()), Files.readString(file), UTF_16);
            Trial.of("classic").sample(2).accepts(copy);
        }
    }

    @Test
    void anExtensionInCapitalsIsAccepted(@TempDir Path folder) throws IOException {
        List<Path> oneForEachLanguage = new ArrayList<>(Gallery.filesIn(EXAMPLES.resolve("classic")));
        oneForEachLanguage.add(EXAMPLES.resolve("referee/referee.js"));
        for (Path file : oneForEachLanguage) {
            Tools.needFor(file);
            Path copy = Files.copy(
                    file, folder.resolve(file.getFileName().toString().toUpperCase(Locale.ROOT)));
            trialOf(file).sample(2).accepts(copy);
        }
    }

    @Test
    void theWidestRangeCanBePlayed() {
        Trial.classic(WIDEST).sample(6).accepts(GUESSER);
    }

    @Test
    @Tag("slow")
    void theWidestRangeIsSampledByItself() {
        Assessment judged = Trial.classic(WIDEST).judge(GUESSER);
        assertThat(judged.passed()).isEqualTo(1000);
        assertThat(judged.worstCase()).contains(61);
    }

    private static Trial<?> trialOf(Path example) {
        return Trial.of(example.getParent().getFileName().toString());
    }
}
