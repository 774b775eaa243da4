package dev.guesswork.judge.report.delivery;

import static dev.guesswork.judge.report.Results.CLASS;
import static dev.guesswork.judge.report.Results.accepted;
import static dev.guesswork.judge.report.Results.deliver;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.guesswork.judge.fixtures.Coursework;
import dev.guesswork.judge.report.CsvReport;
import dev.guesswork.judge.report.JsonReport;
import dev.guesswork.judge.report.Results;
import dev.guesswork.judge.result.Assessment;
import dev.guesswork.judge.result.Student;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class DeliveryTest {
    @TempDir
    private Path folder;

    private final List<String> warnings = new ArrayList<>();

    private FeedbackFolder feedback() {
        return new FeedbackFolder(folder, warnings::add);
    }

    @Test
    void aSavedReportIsWholeAfterEachStudentAndSaysWhatIsMissing() throws IOException {
        Path file = folder.resolve("marks.json");
        Delivery delivery =
                new Delivery(List.of(new SavedReport(new JsonReport("classic"), file, 2)), 2, warnings::add);
        assertThat(file).hasContent("{\"exercise\":\"classic\",\"programs\":[],\"unfinished\":2}");
        delivery.add(CLASS.get(0));
        assertThat(file).content().contains("\"ann\"").endsWith("}],\"unfinished\":1}\n");
        delivery.add(CLASS.get(1));
        delivery.finish();
        assertThat(file).hasContent(Results.written(new JsonReport("classic"), CLASS.subList(0, 2)));
        assertThat(folder.toFile().list()).containsExactly("marks.json");
    }

    @Test
    void aSavedReportKeepsItsLinkAndItsPermissions() throws IOException {
        var own = PosixFilePermissions.fromString("rw-------");
        Path real = Files.createFile(folder.resolve("real"), PosixFilePermissions.asFileAttribute(own));
        Path link = Files.createSymbolicLink(folder.resolve("link"), real);
        deliver(new SavedReport(new JsonReport("classic"), link, 4), CLASS);
        assertThat(real).content().contains("\"di\"");
        assertThat(Files.getPosixFilePermissions(real)).isEqualTo(own);
    }

    @Test
    void aPlaceThatCannotBeWrittenIsNamedAndCostsTheOthersNothing() throws IOException {
        var sheet = new ByteArrayOutputStream();
        Path gone = folder.resolve("gone");
        Delivery delivery = new Delivery(
                List.of(
                        new FeedbackFolder(gone, warnings::add),
                        new PrintedReport(new CsvReport(List.of("cases")), sheet::writeBytes)),
                2,
                warnings::add);
        Files.delete(gone);
        delivery.add(CLASS.get(0));
        Files.createDirectory(gone);
        delivery.add(CLASS.get(1));
        delivery.finish();
        assertThat(warnings)
                .containsExactly('"' + gone.toString() + "/ann.txt\" could not be written. No such file or folder.");
        assertThat(delivery.hasFailed()).isTrue();
        assertThat(gone.toFile().list()).containsExactly("bob.txt");
        assertThat(sheet.toString(UTF_8)).hasLineCount(3);
    }

    @Test
    void eachStudentGetsAFeedbackFileOfTheirOwn() {
        deliver(
                feedback(),
                Stream.of("one", "One", "ONE", "a:b", "../up", "x".repeat(61))
                        .map(Student::named)
                        .map(Results::accepted)
                        .toList());
        assertThat(folder.toFile().list())
                .containsExactlyInAnyOrder(
                        "one.txt", "One (2).txt", "ONE (3).txt", "a_b.txt", "_._up.txt", "x".repeat(60) + ".txt");
        assertThat(folder.resolve("a_b.txt"))
                .hasContent(
                        "a:b (a.py): AC (accepted), 1 of 1 case passed\n  Guesses: worst 6, mean 6.00. Best play: worst 7, mean 5.80.\n    > 1\n");
    }

    @Test
    void onlyOurOwnReportsAreReplaced() throws IOException {
        Files.writeString(folder.resolve("ann.txt"), "Ann: well done (AC)\nann.py: AC (accepted)\n");
        Files.writeString(folder.resolve("bob.txt"), "bob (b.c): WA (wrong answer), 3 of 101 cases passed\n");
        Files.createDirectory(folder.resolve("cy.txt"));
        for (int run = 0; run < 2; run++) {
            assertThat(deliver(feedback(), CLASS)).isEmpty();
        }
        assertThat(folder.toFile().list())
                .containsExactlyInAnyOrder("ann.txt", "ann (2).txt", "bob.txt", "cy.txt", "cy (2).txt", "di.txt");
        assertThat(folder.resolve("ann.txt")).content().startsWith("Ann: well done");
        assertThat(folder.resolve("bob.txt")).content().contains("ILE");
        assertThat(warnings.get(0)).containsSubsequence("ann.txt\" is not one of the judge's reports", "ann (2).txt");
    }

    @Test
    void theZipNamesMoodlesStudentsAsMoodleWantsAndReplacesOnlyItsOwnKind() throws IOException {
        Path file = folder.resolve("feedback.zip");
        List<Assessment> students = List.of(
                accepted(Student.identified("Zoë_Lee/2", Student.Issuer.MOODLE, "11")),
                accepted(Student.identified("bob", Student.Issuer.CANVAS, "12")));
        deliver(new FeedbackZip(file), CLASS.subList(0, 2));
        deliver(new FeedbackZip(file), students);
        try (ZipFile zip = new ZipFile(file.toFile())) {
            assertThat(zip.stream().map(ZipEntry::getName))
                    .containsExactly("ann.txt", "bob.txt", "Zoë Lee 2_11_assignsubmission_file_/feedback.txt");
        }
        Files.write(file, Coursework.zip(Map.of("ann.py", new byte[1])));
        assertThatIllegalArgumentException()
                .isThrownBy(() -> new FeedbackZip(file))
                .withMessageContaining("so it was left as it is");
    }
}
