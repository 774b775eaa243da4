package dev.guesswork.judge;

import static dev.guesswork.judge.fixtures.Coursework.bytes;
import static org.assertj.core.api.Assertions.assertThat;

import dev.guesswork.judge.fixtures.Coursework;
import dev.guesswork.judge.fixtures.Gallery;
import dev.guesswork.judge.fixtures.Layout;
import dev.guesswork.judge.fixtures.Tools;
import dev.guesswork.judge.result.Assessment;
import dev.guesswork.judge.result.Verdict;
import dev.guesswork.judge.result.Work;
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
import org.junit.jupiter.params.provider.EnumSource;

@Tag("process")
class WholeClassTest {
    @TempDir
    private Path folder;

    @Tag("slow")
    @ParameterizedTest
    @EnumSource(names = {"CANVAS", "MOODLE", "BLACKBOARD", "BRIGHTSPACE", "GRADESCOPE", "TEAMS", "REPOSITORIES"})
    void aClassOfFortyGivesFortyRightRows(Layout layout) throws IOException {
        Tools.need("gcc", "g++", "node", "python3");
        Path download = layout.write(folder);
        Map<Path, String> before = snapshot();

        List<Assessment> rows = Trial.of("host").sample(3).judgeClass(download);

        assertThat(rows).hasSize(Layout.SIZE);
        for (int student = 1; student <= Layout.SIZE; student++) {
            Assessment row = rows.get(student - 1);
            assertThat(row.student() + " " + row.verdict())
                    .as(row.message())
                    .isEqualTo(
                            layout.row(student) + " " + Coursework.of(student).verdict());
        }
        assertThat(snapshot()).isEqualTo(before);
    }

    @Test
    void besideADamagedZipARightProgramIsMarkedAndAWrongOneIsLeftToTheTeacher() throws IOException {
        Tools.needFor("program.py");
        Coursework.write(
                folder,
                Map.of(
                        "ann/game.py", Files.readAllBytes(Gallery.EXAMPLES.resolve("classic/guesser.py")),
                        "ann/screenshots.zip", bytes("PK"),
                        "bob/hello.py", bytes("print('Hello')"),
                        "bob/lab.zip", bytes("PK")));
        List<Assessment> rows = Trial.of("classic").sample(1).judgeClass(folder);
        assertThat(rows).extracting(Assessment::verdict).containsExactly(Verdict.AC, Verdict.NJ);
        assertThat(rows)
                .allSatisfy(row ->
                        assertThat(row.remarks()).singleElement().asString().contains(".zip\" is damaged"));
        assertThat(rows.get(1).work().sources()).containsExactly(new Work.Listing("hello.py", "print('Hello')", false));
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
