package dev.guesswork.judge.find;

import static dev.guesswork.judge.fixtures.Coursework.bytes;
import static dev.guesswork.judge.fixtures.Coursework.zip;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.guesswork.judge.build.Sources;
import dev.guesswork.judge.fixtures.Coursework;
import dev.guesswork.judge.result.Fault.Kind;
import dev.guesswork.judge.result.Rejection;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RosterTest {
    private static final byte[] GAME = bytes("print(50)\nreply = input()\n".repeat(20));

    @TempDir
    private Path folder;

    /** By student: the entry file and then any others, or else why there is none. */
    private Map<String, String> found(String download, String main) throws IOException {
        Map<String, String> rows = new LinkedHashMap<>();
        try (Roster roster = new Roster(main, false)) {
            roster.add(folder.resolve(download).toString());
            for (Submission submission : roster.submissions()) {
                assertThat(rows.put(submission.student(), staged(submission))).isNull();
            }
        }
        return rows;
    }

    private String staged(Submission submission) throws IOException {
        Path stage = Files.createTempDirectory(folder, "stage");
        try {
            Sources sources = submission.stager().stage(stage);
            return Stream.concat(Stream.of(sources.entry()), sources.others().stream())
                    .distinct()
                    .map(file -> stage.relativize(file).toString().replace('\\', '/'))
                    .collect(Collectors.joining(" + "));
        } catch (Rejection rejection) {
            assertThat(rejection.fault().kind()).isEqualTo(Kind.NOTHING_TO_RUN);
            return rejection.fault().message();
        }
    }

    private Map<String, String> found(String download, Map<String, byte[]> files) throws IOException {
        if (download.endsWith(".zip")) {
            Files.write(folder.resolve(download), zip(files));
        } else {
            Coursework.write(folder.resolve(download), files);
        }
        return found(download, "");
    }

    @ParameterizedTest
    @CsvSource({
        "submissions.zip, élève%02d, %s_LATE_3409%02d_2084_",
        "moodle.zip, Élève Numéro %02d, %s_1%02d_assignsubmission_file_/",
        "guessing-game-submissions, eleve-%02d, guessing-game-%s/"
    })
    void aClassOfFortyGivesFortyRowsInOrder(String download, String nameFormat, String prefixFormat)
            throws IOException {
        Map<String, byte[]> entries = new TreeMap<>();
        for (int student = 1; student <= 40; student++) {
            Map<String, byte[]> files = Coursework.of(student).files();
            String prefix = prefixFormat.formatted(nameFormat.formatted(student), student);
            files.forEach((file, content) -> entries.put(prefix + file, content));
            if (files.isEmpty()) {
                entries.put(
                        prefix.endsWith("/") ? prefix : prefix + "empty.zip",
                        prefix.endsWith("/") ? new byte[0] : zip(Map.of()));
            } else if (!download.endsWith(".zip")) {
                entries.put(prefix + ".git/hooks/hook.py", GAME);
            }
        }
        Map<String, String> rows = found(download, entries);
        assertThat(rows.keySet())
                .containsExactlyElementsOf(IntStream.rangeClosed(1, 40)
                        .mapToObj(nameFormat::formatted)
                        .toList());
        List<String> expected = new ArrayList<>(List.of(
                "Main.java",
                "game.js",
                "my game.cpp",
                "jeu.py",
                "spiel.py",
                "There is nothing to run in \"report.pdf\": the judge needs a .py, .js, .java, .c, .cpp, .cc, .cs, .go or .rs file.",
                "There is nothing to run: no file was handed in.",
                "game.py",
                "game.c",
                "play.py + dice.py",
                "project/project/src/app/Start.java + project/project/src/rules/PlayAgain.java",
                "start.c + play.c"));
        expected.addAll(Collections.nCopies(28, "guess.c"));
        assertThat(rows.values()).containsExactlyElementsOf(expected);
    }

    @Test
    void aProjectsEntryIsFoundAmongItsLeftoversAndWhatItsToolsBuilt() throws IOException {
        byte[] rust = bytes("fn main() { stdin(); }");
        byte[] sharp = bytes("Console.ReadLine();");
        Map<String, byte[]> files = Map.of(
                "ada/game/src/main.rs", rust,
                "ada/game/target/debug/build/main.rs", rust,
                "ada/hello/src/main.rs", bytes("fn main() {}"),
                "bob/Program.cs", sharp,
                "bob/Old.cs", sharp,
                "bob/obj/Debug/Program.cs", sharp,
                "bob/bin/Debug/net8.0/Game.dll", sharp,
                "eve/src/bin/game.rs", rust);
        assertThat(found("class", files).values())
                .containsExactly("game/src/main.rs + hello/src/main.rs", "Program.cs + Old.cs", "src/bin/game.rs");
    }

    @Test
    void aBadZipIsRefusedByNameAndTheOthersAreFound() throws IOException {
        byte[] sound = zip(Map.of("guess.py", GAME));
        byte[] flipped = sound.clone();
        flipped[45] ^= 1;
        Map<String, String> rows = found(
                "class.zip",
                Map.of(
                        "cut.zip",
                        Arrays.copyOf(sound, 100),
                        "flipped.zip",
                        flipped,
                        "escapes.zip",
                        zip(Map.of("guess.py", GAME, "../escaped.py", GAME)),
                        "/absolute.py",
                        GAME,
                        "deep.zip",
                        zip(Map.of("a.zip", zip(Map.of("b.zip", zip(Map.of("c.zip", sound)))))),
                        "sound.zip",
                        sound));
        assertThat(rows).hasSize(6).containsEntry("sound", "sound/guess.py");
        assertThat(rows.get("cut")).startsWith("\"cut.zip\" is damaged");
        assertThat(rows.get("flipped")).startsWith("\"flipped.zip\" is damaged");
        assertThat(rows.get("escapes"))
                .startsWith("\"escapes.zip\" has an entry that points outside it, \"../escaped.py\"");
        assertThat(rows.get("/absolute.py")).contains("points outside it");
        assertThat(rows.get("deep")).contains("past the limit, 3 deep");
    }

    @Test
    void anUploadThatUnpacksToTooMuchIsRefused() throws IOException {
        assertThat(found(
                        "class",
                        Map.of(
                                "bomb.zip",
                                zip(Map.of("guess.py", GAME, "zeros", new byte[101 << 20])),
                                "ann.py",
                                GAME)))
                .isEqualTo(Map.of(
                        "ann",
                        "ann.py",
                        "bomb",
                        "\"bomb.zip\" unpacks to more than the limit for one student, 100 MiB."));
    }

    @Test
    void aClassThatIsDamagedOrEmptyIsOneRowAndAMissingOneIsRefused() throws IOException {
        Coursework.write(folder, Map.of("class.zip", bytes("not a zip"), "empty/.DS_Store", GAME));
        assertThat(found("class.zip", "").get("class")).contains("class.zip\" is damaged");
        assertThat(found("empty", "").get("empty")).endsWith("holds no submission.");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> found("missing", ""))
                .withMessageStartingWith("There is no file or folder");
    }

    @Test
    void namesakesAndResubmissionsKeepTheirOwnRows() throws IOException {
        assertThat(found(
                        "class.zip",
                        Map.of(
                                "week 1/twin_111_501_guess.py", GAME,
                                "week 1/twin_112_502_guess-2.py", Coursework.gallery("correct/uses_neighbour.py"),
                                "week 1/twin_112_503_halves-1.py", Coursework.gallery("correct/halves.py"),
                                "week 1/Test.java", bytes("class Test { public static void main(String[] a) {} }"),
                                "week 1/test_all.py", bytes("import pytest\n"),
                                "week 1/.DS_Store", bytes(""))))
                .isEqualTo(Map.of("twin (111)", "guess.py", "twin (112)", "guess.py + halves.py", "Test", "Test.java"));
    }

    @Test
    void severalProgramsInOneSubmissionNeedMain() throws IOException {
        assertThat(found("class", Map.of("one/draft.py", GAME, "one/final.py", GAME, "two/only.py", GAME)))
                .containsEntry(
                        "one",
                        "Several files could be the program: \"draft.py\" and \"final.py\". Choose one with --main NAME.");
        assertThat(found("class", "final")).isEqualTo(Map.of("one", "final.py + draft.py", "two", "only.py"));
    }

    @Test
    void leftoversAndTestsAreNotTakenForTheProgram() throws IOException {
        byte[] helper = bytes("int helper(void) { return 1; }");
        assertThat(found(
                        "class",
                        Map.of(
                                "hello/game.py", GAME,
                                "hello/main.py", bytes("def main():\n    print('Hello')"),
                                "hello/conftest.py", bytes(""),
                                "hello/env/Lib/site-packages/pip/__main__.py",
                                        bytes("if __name__ == '__main__': input()"),
                                "backup/game.c", bytes("int main(void) { return getchar(); }"),
                                "backup/helper.c", helper,
                                "backup/old/helper.c", helper,
                                "backup/test/unit.c", bytes("#include <a_test_framework.h>"),
                                "untried/tests/test_game.py", bytes("def test_game(): pass"))))
                .isEqualTo(Map.of(
                        "hello",
                        "game.py + main.py",
                        "backup",
                        "game.c + helper.c + old/helper.c",
                        "untried",
                        "There is nothing to run in \"tests/test_game.py\": no file but a test has a main."));
    }

    @Test
    void noFileOfACanvasDownloadIsSilentlyLost() throws IOException {
        // The earlier upload is a test, so that it would be refused if it were the one kept.
        assertThat(found(
                        "class.zip",
                        Map.of(
                                "a/b/again_100_200_test_me.py", bytes("import pytest"),
                                "a/b/again_LATE_100_201_test_me.py", GAME,
                                "a/b/parts_101_202_part-1.py", GAME,
                                "a/b/parts_101_203_part-2.py", GAME)))
                .isEqualTo(
                        Map.of(
                                "again",
                                "test_me.py",
                                "parts",
                                "Several files could be the program: \"part-1.py\" and \"part-2.py\". Choose one with --main NAME."));
    }

    @Test
    void namesThatOnlyLookLikeCanvasAreNotMerged() throws IOException {
        assertThat(found("class", Map.of("hw_1_2_first.py", GAME, "hw_1_3_second.py", GAME)))
                .containsOnlyKeys("hw_1_2_first", "hw_1_3_second");
    }

    @Test
    void aStudentsLinkIsFollowedOnlyToAFileOfTheirOwn(@TempDir Path place) throws Exception {
        Path own = Files.createDirectories(place.resolve("class/ann/lab"));
        Files.writeString(own.resolve("game.py"), "input()");
        Files.createSymbolicLink(own.resolve("mine.txt"), Files.writeString(own.resolveSibling("words.txt"), "mine"));
        Files.createSymbolicLink(own.resolve("stolen.txt"), Files.writeString(place.resolve("marks.txt"), "private"));
        try (Roster linked = new Roster("", false)) {
            linked.add(place.resolve("class").toString());
            assertThat(linked.submissions()
                            .get(0)
                            .stager()
                            .stage(Files.createDirectory(place.resolve("staged")))
                            .others())
                    .extracting(file -> file.getFileName().toString())
                    .containsExactly("game.py", "mine.txt", "words.txt");
        }
    }
}
