package dev.guesswork.judge.find;

import dev.guesswork.judge.result.Student;
import dev.guesswork.judge.text.Printable;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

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
    /** A student may have numbered these: part-1.py and part-2.py. */
    private static final Pattern NUMBERED = Pattern.compile("(?s).*-\\d{1,2}(\\.\\w+)+");

    private final boolean hasNames;

    /** Names such as {@code hw_1_2_first.py} fit the pattern too, but have short numbers and all start alike. */
    Canvas(List<DownloadEntry> download) {
        List<Matcher> names = download.stream()
                .map(entry -> NAMED.matcher(entry.first()))
                .filter(Matcher::matches)
                .toList();
        hasNames = names.stream().anyMatch(name -> name.group("id").length() > 2)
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
        Upload upload = Upload.joining(
                newestFirst,
                part -> part.student().late() == newestFirst.get(0).student().late());
        Map<String, List<DownloadEntry>> versions = upload.entries().stream()
                .collect(Collectors.groupingBy(
                        entry -> entry.isInFolder()
                                ? entry.toString()
                                : RESUBMITTED.matcher(entry.toString()).replaceFirst(""),
                        LinkedHashMap::new,
                        Collectors.toList()));
        List<DownloadEntry> kept = new ArrayList<>();
        for (Map.Entry<String, List<DownloadEntry>> file : versions.entrySet()) {
            List<DownloadEntry> all = file.getValue();
            DownloadEntry newest = all.get(0);
            if (all.size() > 1
                    && all.stream()
                            .allMatch(entry -> NUMBERED.matcher(entry.name()).matches())) {
                kept.addAll(all);
                continue;
            }
            kept.add(newest.isInFolder() ? newest : newest.at(List.of(file.getKey())));
            if (all.size() > 1 && !newest.isFolder()) {
                upload = upload.remarking(Printable.quote(file.getKey()) + " was handed in " + all.size()
                        + " times, and the last counts.");
            }
        }
        return upload.with(kept);
    }
}
