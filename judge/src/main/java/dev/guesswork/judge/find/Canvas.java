package dev.guesswork.judge.find;

import dev.guesswork.judge.result.Student;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** {@code name_LATE_1234_9001_main.py}, where 1234 is the student's id and 9001 the file's. */
final class Canvas implements CourseSystem {
    private static final Pattern NAME =
            Pattern.compile("(.+?)(?:_LATE|_late)?_(\\d+)_(?:\\d+_|(?=(?:text|link)\\.html))(.+)");
    /** Canvas numbers a file that is handed in again: Main-1.java. */
    private static final Pattern RESUBMITTED = Pattern.compile("-\\d{1,2}(?=\\.\\w+$)");

    private final boolean applies;

    /** Names such as {@code hw_1_2_first.py} fit the pattern too, but have short numbers and all start alike. */
    Canvas(List<DownloadEntry> download) {
        List<Matcher> names = download.stream()
                .map(entry -> NAME.matcher(entry.first()))
                .filter(Matcher::matches)
                .toList();
        applies = names.stream().anyMatch(name -> name.group(2).length() > 2)
                || names.stream().map(name -> name.group(1)).distinct().count() > 1;
    }

    @Override
    public Optional<Upload> identify(DownloadEntry entry) {
        return Optional.of(NAME.matcher(entry.first()))
                .filter(name -> applies && name.matches())
                .map(name -> Upload.of(entry, name));
    }

    /** Restores the names that the student's other files use, except where two files would then share one. */
    @Override
    public Upload join(List<Upload> parts) {
        // A later upload of a file has a higher id, whether or not it was late.
        Upload upload = CourseSystem.super.join(parts.stream()
                .sorted(Comparator.comparing(part -> part.label().replaceFirst("(?i)_late_", "_")))
                .toList());
        List<String> names = upload.entries().stream().map(Canvas::original).toList();
        boolean late = parts.stream().anyMatch(part -> part.label().matches("(?s).+?_(LATE|late)_\\d.*"));
        Student student = new Student(upload.student().name(), upload.student().id(), late);
        return new Upload(
                student,
                upload.label(),
                upload.entries().stream()
                        .map(entry -> entry.path().size() == 1 && Collections.frequency(names, original(entry)) == 1
                                ? entry.at(List.of(original(entry)))
                                : entry)
                        .toList());
    }

    private static String original(DownloadEntry entry) {
        return RESUBMITTED.matcher(entry.toString()).replaceFirst("");
    }
}
