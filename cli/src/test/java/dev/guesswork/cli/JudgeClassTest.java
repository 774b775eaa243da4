package dev.guesswork.cli;

import static dev.guesswork.cli.Coursework.bytes;
import static dev.guesswork.cli.Coursework.zip;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tools.jackson.databind.JsonNode;

class JudgeClassTest {
    @TempDir
    private Path folder;

    private byte[] guesser;

    @BeforeEach
    void readTheGuesser() throws IOException {
        Tools.needFor("guesser.py");
        guesser = Files.readAllBytes(Run.ROOT.resolve("examples/classic/guesser.py"));
    }

    @ParameterizedTest
    @CsvSource({
        "submissions.zip, élève%02d, %s_LATE_3409%02d_2084_",
        "moodle.zip, Élève Numéro %02d, %s_1%02d_assignsubmission_file_/",
        "guessing-game-submissions, eleve-%02d, guessing-game-%s/"
    })
    void aClassOfFortyGivesFortyRightRows(String download, String nameFormat, String prefixFormat) throws IOException {
        Tools.need("gcc", "g++", "node");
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

        Run run = Run.of("judge host --sample 3 --format json", folder.resolve(download));

        assertThat(byStudent(run, "/verdict"))
                .as("%s", byStudent(run, "/failure/message"))
                .isEqualTo(expected);
        assertThat(run.code()).isOne();
        assertThat(snapshot()).isEqualTo(before);
    }

    @Test
    void aBadZipIsRefusedByNameAndTheOthersAreMarked() throws IOException {
        byte[] sound = zip(Map.of("guess.py", guesser));
        byte[] flipped = sound.clone();
        flipped[80] ^= 1;
        Coursework.write(
                folder,
                Map.of(
                        "class.zip",
                        zip(Map.of(
                                "cut.zip", Arrays.copyOf(sound, 100),
                                "flipped.zip", flipped,
                                "escapes.zip", zip(Map.of("guess.py", guesser, "../../escaped.py", guesser)),
                                "/absolute.py", guesser,
                                "bomb.zip", zip(Map.of("guess.py", guesser, "zeros", new byte[101 << 20])),
                                "deep.zip", zip(Map.of("a.zip", zip(Map.of("b.zip", zip(Map.of("c.zip", sound)))))),
                                "sound.zip", sound))));

        Map<String, String> messages = byStudent(judge("class.zip"), "/failure/message");

        assertThat(messages).hasSize(7).containsEntry("sound", "");
        assertThat(messages.get("cut")).startsWith("\"cut.zip\" is damaged");
        assertThat(messages.get("flipped")).contains("flipped.zip", "is damaged");
        assertThat(messages.get("escapes"))
                .startsWith("\"escapes.zip\" has an entry that points outside it, \"../../escaped.py\"");
        assertThat(messages.get("/absolute.py")).contains("points outside it");
        assertThat(messages.get("bomb"))
                .isEqualTo("\"bomb.zip\" unpacks to more than the limit for one student, 100 MiB.");
        assertThat(messages.get("deep")).contains("past the limit, 3 deep");
    }

    @Test
    void aDamagedClassIsNotJudged() throws IOException {
        Coursework.write(folder, Map.of("class.zip", bytes("not a zip")));
        Run run = judge("class.zip");
        assertThat(run.code()).isEqualTo(2);
        assertThat(byStudent(run, "/failure/message").get("class")).contains("class.zip\" is damaged");
    }

    @Test
    void namesakesAndResubmissionsKeepTheirOwnRows() throws IOException {
        byte[] user = Coursework.gallery("correct/uses_neighbour.py");
        Coursework.write(
                folder,
                Map.of(
                        "class.zip",
                        zip(Map.of(
                                "week 1/twin_111_501_guess.py", guesser,
                                "week 1/twin_112_502_guess-2.py", user,
                                "week 1/twin_112_503_halves-1.py", Coursework.gallery("correct/halves.py"),
                                "week 1/Test.java",
                                        Files.readAllBytes(Run.ROOT.resolve("examples/classic/Guesser.java")),
                                "week 1/test_all.py", bytes("import pytest\n"),
                                "week 1/.DS_Store", bytes("")))));
        assertThat(byStudent(judge("class.zip"), "/verdict"))
                .isEqualTo(Map.of("twin (111)", "AC", "twin (112)", "AC", "Test", "AC"));
    }

    @Test
    void severalProgramsInOneSubmissionNeedMain() throws IOException {
        Coursework.write(
                folder,
                Map.of(
                        "class/one/draft.py",
                        bytes("print(0); input()"),
                        "class/one/final.py",
                        guesser,
                        "class/two/only.py",
                        guesser));
        assertThat(byStudent(judge("class"), "/failure/message"))
                .containsEntry(
                        "one",
                        "Several files could be the program: \"draft.py\" and \"final.py\". Choose one with --main NAME.");
        assertThat(byStudent(judge("class", "--main", "final"), "/verdict"))
                .isEqualTo(Map.of("one", "AC", "two", "AC"));
    }

    @Test
    void leftoversAndTestsAreNotTakenForTheProgram() throws IOException {
        Tools.need("gcc");
        byte[] helper = bytes("int helper(void) { return 1; }");
        Coursework.write(
                folder,
                Map.of(
                        "class/hello/game.py", guesser,
                        "class/hello/main.py", bytes("def main():\n    print('Hello')"),
                        "class/hello/conftest.py", bytes(""),
                        "class/hello/env/Lib/site-packages/pip/__main__.py",
                                bytes("if __name__ == '__main__': input()"),
                        "class/backup/game.c", Files.readAllBytes(Run.ROOT.resolve("examples/classic/guesser.c")),
                        "class/backup/helper.c", helper,
                        "class/backup/old/helper.c", helper,
                        "class/backup/test/unit.c", bytes("#include <a_test_framework.h>"),
                        "class/untried/tests/test_game.py", bytes("def test_game(): pass")));
        assertThat(byStudent(judge("class"), "/verdict"))
                .isEqualTo(Map.of("hello", "AC", "backup", "AC", "untried", "NJ"));
    }

    @Test
    void noFileOfACanvasDownloadIsSilentlyLost() throws IOException {
        byte[] wrong = bytes("print(0); input()");
        Coursework.write(
                folder,
                Map.of(
                        "class.zip",
                        zip(Map.of(
                                "a/b/again_100_200_guess.py", wrong,
                                "a/b/again_LATE_100_201_guess.py", guesser,
                                "a/b/parts_101_202_part-1.py", guesser,
                                "a/b/parts_101_203_part-2.py", wrong))));
        assertThat(byStudent(judge("class.zip"), "/verdict")).isEqualTo(Map.of("again", "AC", "parts", "NJ"));
    }

    @Test
    void namesThatOnlyLookLikeCanvasAreNotMerged() throws IOException {
        Coursework.write(folder, Map.of("class/hw_1_2_first.py", guesser, "class/hw_1_3_second.py", guesser));
        assertThat(byStudent(judge("class"), "/verdict")).containsOnlyKeys("hw_1_2_first", "hw_1_3_second");
    }

    @Test
    void eachStudentGetsAFeedbackFileOfTheirOwn() throws IOException {
        Coursework.write(
                folder,
                Map.of("class/One.py", guesser, "class/one.pdf", bytes("%PDF"), "class/a:b.py", bytes("print(0)")));
        judge("class", "--feedback", folder.resolve("notes").toString());
        assertThat(folder.resolve("notes").toFile().list())
                .containsExactlyInAnyOrder("one.txt", "One (2).txt", "a_b.txt");
        assertThat(folder.resolve("notes/a_b.txt")).content().contains("WA (wrong answer)", "0 is out of range");
    }

    private Run judge(String name, String... flags) {
        return Run.of(
                "judge classic --sample 1 --format json",
                Stream.concat(Stream.of(folder.resolve(name)), Stream.of(flags)).toArray());
    }

    private static Map<String, String> byStudent(Run run, String field) {
        Map<String, String> values = new TreeMap<>();
        for (JsonNode program : run.json().get("programs")) {
            assertThat(values.put(
                            program.get("student").asString(), program.at(field).asString("")))
                    .isNull();
        }
        return values;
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
