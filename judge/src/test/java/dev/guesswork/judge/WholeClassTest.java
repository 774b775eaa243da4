package dev.guesswork.judge;

import static dev.guesswork.judge.fixtures.Coursework.bytes;
import static dev.guesswork.judge.fixtures.Coursework.zip;
import static org.assertj.core.api.Assertions.assertThat;

import dev.guesswork.judge.fixtures.Coursework;
import dev.guesswork.judge.fixtures.Gallery;
import dev.guesswork.judge.fixtures.Tools;
import dev.guesswork.judge.result.Assessment;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

@Tag("process")
class WholeClassTest {
    @TempDir
    private Path folder;

    @Tag("slow")
    @ParameterizedTest
    @CsvSource({
        "submissions.zip, élève%02d, %s_LATE_3409%02d_2084_",
        "moodle.zip, Élève Numéro %02d, %s_1%02d_assignsubmission_file_/",
        "guessing-game-submissions, eleve-%02d, guessing-game-%s/"
    })
    void aClassOfFortyGivesFortyRightRows(String download, String nameFormat, String prefixFormat) throws IOException {
        Tools.need("gcc", "g++", "node", "python3");
        Map<String, byte[]> entries = new TreeMap<>();
        Map<String, String> expected = new TreeMap<>();
        for (int student = 1; student <= 40; student++) {
            Coursework work = Coursework.of(student);
            String name = nameFormat.formatted(student);
            String prefix = prefixFormat.formatted(name, student);
            work.files().forEach((file, content) -> entries.put(prefix + file, content));
            if (work.files().isEmpty()) {
                entries.put(
                        prefix.endsWith("/") ? prefix : prefix + "empty.zip",
                        prefix.endsWith("/") ? new byte[0] : zip(Map.of()));
            } else if (!download.endsWith(".zip")) {
                entries.put(prefix + ".git/hooks/hook.py", bytes("raise SystemExit(1)"));
            }
            expected.put(name, work.verdict());
        }
        Coursework.write(folder, download.endsWith(".zip") ? Map.of(download, zip(entries)) : Map.of());
        Coursework.write(folder.resolve(download), download.endsWith(".zip") ? Map.of() : entries);
        Map<Path, String> before = snapshot();

        List<Assessment> rows = Trial.of("host").sample(3).judgeClass(folder.resolve(download));

        assertThat(rows)
                .hasSize(40)
                .allSatisfy(row -> assertThat(row.verdict().name())
                        .as("%s: %s", row.student(), row.message())
                        .isEqualTo(expected.remove(row.student())));
        assertThat(snapshot()).isEqualTo(before);
    }

    @Test
    void aBackupAndATestAreNotBuiltWithTheProgram() throws IOException {
        Tools.need("gcc");
        byte[] helper = bytes("int helper(void) { return 1; }");
        Coursework.write(
                folder,
                Map.of(
                        "ann/game.c",
                        Files.readAllBytes(Gallery.EXAMPLES.resolve("classic/guesser.c")),
                        "ann/helper.c",
                        helper,
                        "ann/old/helper.c",
                        helper,
                        "ann/test/unit.c",
                        bytes("#include <a_test_framework.h>")));
        Trial.of("classic").sample(1).accepts(folder);
    }

    private Map<Path, String> snapshot() throws IOException {
        Map<Path, String> times = new TreeMap<>();
        try (Stream<Path> files = Files.walk(folder)) {
            for (Path file : files.toList()) {
                times.put(file, Files.getLastModifiedTime(file) + " " + Files.size(file));
            }
        }
        return times;
    }
}
