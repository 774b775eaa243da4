package dev.guesswork.judge.submission;

import dev.guesswork.judge.build.Language;
import java.text.Collator;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Sorts a class's files by student, going by how Canvas, Moodle and GitHub Classroom name them. */
final class Layout {
    /**
     * One student's upload.
     *
     * @param items under the names that the student gave them
     */
    record Upload(String student, String id, String label, List<Item> items) {}

    private static final Pattern MOODLE = Pattern.compile("(.+?)_(\\d+)_assignsubmission_[a-z]+_?(.*)");
    private static final Pattern CANVAS =
            Pattern.compile("(.+?)(?:_LATE|_late)?_(\\d+)_(?:\\d+_|(?=(?:text|link)\\.html))(.+)");

    /** Canvas numbers a file that is handed in again: Main-1.java. */
    private static final Pattern RESUBMITTED = Pattern.compile("-\\d{1,2}(?=\\.\\w+$)");

    private static final Set<String> REPOSITORY_FILES = Set.of(".git", ".github", ".gitignore", "README.md");

    private Layout() {}

    /** In order of name, with no name twice. */
    static List<Upload> uploads(List<Item> items, String className) {
        // In order of name, so that a later upload of a file, which has a higher id, is unpacked over an earlier one.
        List<Item> wanted = items.stream()
                .filter(item -> item.escapes()
                        || !(Item.isClutter(item.first()) || item.first().matches("tests?")))
                .sorted(Comparator.comparing(item -> item.first().replaceFirst("(?i)_late_", "_")))
                .toList();
        String prefix = classroomPrefix(wanted, className);
        List<Pattern> layouts = isCanvas(wanted) ? List.of(MOODLE, CANVAS) : List.of(MOODLE);
        Map<String, Upload> uploads = new LinkedHashMap<>();
        for (Item item : wanted) {
            Upload part = identify(item, layouts, prefix);
            uploads.computeIfAbsent(
                            part.student() + "/" + part.id(),
                            key -> new Upload(part.student(), part.id(), part.label(), new ArrayList<>()))
                    .items()
                    .addAll(part.items());
        }
        Map<String, Integer> namesakes = new HashMap<>();
        uploads.values().forEach(upload -> namesakes.merge(upload.student(), 1, Integer::sum));
        return uploads.values().stream()
                .map(upload -> new Upload(
                        Normalizer.normalize(
                                upload.student()
                                        + (namesakes.getOrDefault(upload.student(), 1) > 1
                                                ? " (" + upload.id() + ")"
                                                : ""),
                                Normalizer.Form.NFC),
                        upload.id(),
                        upload.label(),
                        CANVAS.matcher(upload.label()).matches() ? withoutNumbers(upload.items()) : upload.items()))
                .sorted(Comparator.comparing(Upload::student, Collator.getInstance(Locale.ROOT))
                        .thenComparing(Upload::student))
                .toList();
    }

    /** The contents of the folder, or folders in folders, that a class was zipped in, or else the items as they are. */
    static List<Item> unwrapped(List<Item> items) {
        List<Item> wanted = items.stream()
                .filter(item -> item.escapes() || !Item.isClutter(item.first()))
                .toList();
        List<Item> regular = wanted.stream().filter(item -> !item.escapes()).toList();
        List<String> children = regular.stream()
                .filter(item -> item.path().size() > 1)
                .map(item -> item.path().get(1))
                .distinct()
                .toList();
        boolean wrapped = regular.stream().map(Item::first).distinct().count() == 1
                && !MOODLE.matcher(regular.get(0).first()).matches()
                && (children.size() > 1
                        || regular.stream()
                                        .filter(item -> item.path().size() > 2)
                                        .map(item -> item.path().get(2))
                                        .distinct()
                                        .count()
                                > 1)
                && !children.contains(".git")
                && !children.contains("src");
        return wrapped
                ? unwrapped(wanted.stream()
                        .map(item -> item.first().equals(regular.get(0).first()) ? item.inside() : item)
                        .filter(item -> !item.path().isEmpty())
                        .toList())
                : items;
    }

    private static Upload identify(Item item, List<Pattern> layouts, String prefix) {
        String top = item.first();
        boolean inFolder = item.isFolder() || item.path().size() > 1;
        if (item.at(List.of(top)).escapes()) {
            return new Upload(item.toString(), "", item.toString(), List.of(item));
        }
        for (Pattern layout : layouts) {
            Matcher name = layout.matcher(top);
            if (name.matches()) {
                Item own =
                        inFolder ? item.inside() : item.at(List.of(name.group(3).isEmpty() ? top : name.group(3)));
                return new Upload(name.group(1), name.group(2), top, List.of(own));
            }
        }
        return inFolder
                ? new Upload(top.substring(prefix.length()), top, top, List.of(item.inside()))
                : new Upload(Language.stem(top), top, top, List.of(item));
    }

    /** Names such as {@code hw_1_2_first.py} fit the pattern too, but have short numbers and all start alike. */
    private static boolean isCanvas(List<Item> items) {
        List<Matcher> names = items.stream()
                .map(item -> CANVAS.matcher(item.first()))
                .filter(Matcher::matches)
                .toList();
        return names.stream().anyMatch(name -> name.group(2).length() > 2)
                || names.stream().map(name -> name.group(1)).distinct().count() > 1;
    }

    /** Restores the names that the student's other files use, except where two files would then share one. */
    private static List<Item> withoutNumbers(List<Item> items) {
        UnaryOperator<String> original = name -> RESUBMITTED.matcher(name).replaceFirst("");
        List<String> names =
                items.stream().map(item -> original.apply(item.toString())).toList();
        return items.stream()
                .map(item -> item.path().size() == 1 && Collections.frequency(names, original.apply(item.first())) == 1
                        ? item.at(List.of(original.apply(item.first())))
                        : item)
                .toList();
    }

    /** GitHub Classroom names each repository {@code assignment-student}. */
    private static String classroomPrefix(List<Item> items, String className) {
        List<Item> inFolders = items.stream()
                .filter(item -> (item.isFolder() || item.path().size() > 1)
                        && !item.at(List.of(item.first())).escapes())
                .toList();
        List<String> folders =
                inFolders.stream().map(Item::first).distinct().sorted().toList();
        if (folders.size() < 2) {
            return "";
        }
        String first = folders.get(0);
        String last = folders.get(folders.size() - 1);
        String prefix = first.substring(0, first.lastIndexOf('-', first.length() - 2) + 1);
        while (!last.startsWith(prefix)) {
            prefix = prefix.substring(0, prefix.lastIndexOf('-', prefix.length() - 2) + 1);
        }
        // The download is called assignment-submissions, which tells a shared start of the names from the assignment's.
        String assignment = className.replaceFirst("submissions(\\.zip)?$", "");
        if (assignment.endsWith("-") && prefix.startsWith(assignment)) {
            return assignment;
        }
        boolean areRepositories = inFolders.stream()
                .anyMatch(item -> item.path().size() > 1
                        && REPOSITORY_FILES.contains(item.path().get(1)));
        return areRepositories ? prefix : "";
    }
}
