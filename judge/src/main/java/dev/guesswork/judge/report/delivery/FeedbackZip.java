package dev.guesswork.judge.report.delivery;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.guesswork.judge.report.StudentReport;
import dev.guesswork.judge.report.Tally;
import dev.guesswork.judge.result.Assessment;
import dev.guesswork.judge.result.Student;
import dev.guesswork.judge.text.FileNames;
import dev.guesswork.judge.text.Printable;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.zip.Deflater;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import java.util.zip.ZipOutputStream;

/** Each student's report in one zip. Those from Moodle are named so that it gives each to its student. */
public final class FeedbackZip implements Destination {
    private final WholeFile file;
    private final FeedbackNames names = new FeedbackNames();
    private final Map<String, byte[]> reports = new LinkedHashMap<>();

    public FeedbackZip(Path file) {
        if (Files.exists(file) && !readReports(file)) {
            throw new IllegalArgumentException(Printable.path(file)
                    + " is not a zip of the judge's reports, so it was left as it is. Give --feedback another name.");
        }
        this.file = new WholeFile(file);
        save();
    }

    @Override
    public void add(Assessment assessment, Tally tally) {
        Student student = assessment.owner();
        String name = names.next(student.name());
        // Moodle splits at underscores, and every version takes the last one.
        String path = student.id()
                .filter(id -> id.issuer() == Student.Issuer.MOODLE)
                .map(id -> FileNames.stem(name).replace('_', ' ') + "_" + id.value()
                        + "_assignsubmission_file_/feedback.txt")
                .orElse(name);
        reports.put(path, StudentReport.of(assessment).getBytes(UTF_8));
        save();
    }

    private void save() {
        file.write(out -> {
            try (ZipOutputStream zip = new ZipOutputStream(out)) {
                zip.setLevel(Deflater.NO_COMPRESSION);
                for (Map.Entry<String, byte[]> report : reports.entrySet()) {
                    zip.putNextEntry(new ZipEntry(report.getKey()));
                    zip.write(report.getValue());
                }
            }
        });
    }

    /** As in a folder, the reports of students who are not judged this time are kept. False if it has anything else. */
    private boolean readReports(Path file) {
        try (ZipFile zip = new ZipFile(file.toFile())) {
            for (ZipEntry entry : zip.stream().toList()) {
                if (!StudentReport.isOne(zip.getInputStream(entry))) {
                    return false;
                }
                reports.put(entry.getName(), zip.getInputStream(entry).readAllBytes());
            }
            return true;
        } catch (IOException | IllegalArgumentException unreadable) {
            return false;
        }
    }
}
