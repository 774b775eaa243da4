package dev.guesswork.judge.find;

import dev.guesswork.judge.result.Student;
import dev.guesswork.judge.text.FileNames;
import dev.guesswork.judge.text.Printable;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * {@code name_LATE_1234_9001_main.py}, where 1234 is the student's id and 9001 the file's; or, for anonymous marking,
 * {@code LATE_anon_aB3xZ_9001_main.py}.
 */
final class Canvas implements CourseSystem {
    private static final String FILE = "_(?:(?<number>\\d{1,18})_|(?=(?:text|link)\\.html))(?<file>.+)";
    private static final Pattern NAMED = Pattern.compile("(?<name>.+?)(?<late>_LATE|_late)?_(?<id>\\d+)" + FILE);
    private static final Pattern ANONYMOUS =
            Pattern.compile("(?<late>LATE_)?(?<name>anon_(?<id>\\p{Alnum}{5}))" + FILE);
    /** Canvas numbers a file that is handed in again, Main-1.java, and from the eighth time gives it a UUID. */
    private static final Pattern RESUBMITTED =
            Pattern.compile("-(\\d{1,2}|\\p{XDigit}{8}(-\\p{XDigit}{4}){4}\\p{XDigit}{8})(?=(\\.\\w+)+$)");
    /** The student numbered these. */
    private static final Pattern SERIES = Pattern.compile(
            "(?i)(part|parte|partie|teil|task|aufgabe|ex|exerci[sc]e|ejercicio|q|question|problem|step|level)-\\d+\\..*");

    private final boolean hasNames;

    /** Names such as {@code hw_1_2_first.py} fit the pattern too, but have short numbers and all start alike. */
    Canvas(List<DownloadEntry> download) {
        List<Matcher> names = download.stream()
                .map(entry -> NAMED.matcher(entry.first()))
                .filter(Matcher::matches)
                .toList();
        hasNames = names.stream()
                        .anyMatch(name -> name.group("id").length() > 2
                                && Objects.toString(name.group("number"), "none")
                                                .length()
                                        > 2)
                || names.stream().map(name -> name.group("name")).distinct().count() > 1;
    }

    @Override
    public List<Upload> identify(DownloadEntry entry) {
        boolean isAnonymous = ANONYMOUS.matcher(entry.first()).matches();
        Matcher name = (isAnonymous ? ANONYMOUS : NAMED).matcher(entry.first());
        if (!name.matches() || !(isAnonymous || hasNames)) {
            return List.of();
        }
        var id = new Student.Id(isAnonymous ? Student.Issuer.OTHER : Student.Issuer.CANVAS, name.group("id"));
        var student = new Student(name.group("name"), Optional.of(id), name.group("late") != null);
        long number = Long.parseLong(Objects.toString(name.group("number"), "0"));
        return List.of(Upload.of(student, number, entry, name.group("file")));
    }

    /**
     * A later file has a higher number, and the files of one attempt are all late or all on time. They get back the
     * names that the student's other files use.
     */
    @Override
    public Upload join(List<Upload> parts) {
        List<Upload> newestFirst = parts.stream()
                .sorted(Comparator.comparingLong(Upload::attempt).reversed())
                .toList();
        boolean isLate = newestFirst.get(0).student().late();
        List<String> texts = parts.stream()
                .flatMap(part -> part.entries().stream())
                .filter(DownloadEntry::isSource)
                .map(DownloadEntry::start)
                .toList();
        Upload upload = Upload.joining(
                newestFirst.stream()
                        .map(part -> part.with(part.entries().stream()
                                .map(entry -> restored(entry, texts))
                                .toList()))
                        .toList(),
                part -> part.student().late() == isLate);
        Map<List<String>, DownloadEntry> newest = new LinkedHashMap<>();
        Set<String> repeated = new LinkedHashSet<>();
        for (DownloadEntry entry : upload.entries()) {
            if (newest.putIfAbsent(entry.path(), entry) != null && !entry.isFolder()) {
                repeated.add(Printable.quote(entry.toString()) + " was handed in more than once, and the last counts.");
            }
        }
        return repeated.isEmpty()
                ? upload
                : upload.with(List.copyOf(newest.values())).remarking(String.join(" ", repeated));
    }

    /** Without Canvas's number, unless the number is the student's own: a source may include "lab-2.h". */
    private static DownloadEntry restored(DownloadEntry entry, List<String> sources) {
        Pattern quoted = Pattern.compile("[\"'/]" + Pattern.quote(FileNames.stem(entry.name())) + "[\"'.]");
        return entry.isInFolder()
                        || SERIES.matcher(entry.name()).matches()
                        || sources.stream().anyMatch(quoted.asPredicate())
                ? entry
                : entry.at(List.of(RESUBMITTED.matcher(entry.name()).replaceFirst("")));
    }
}
