package dev.guesswork.judge.find;

import dev.guesswork.judge.build.Source;
import dev.guesswork.judge.text.FileNames;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Tells a folder that a class was put in from the folder of a class's only student. */
final class Wrapping {
    /** What lies at the top of a project, and never of a class. */
    private static final Pattern PROJECT_PART = Pattern.compile("(?i)\\.git|src|main\\.\\w+");

    private Wrapping() {}

    /** The name of the only folder or zip. Of a zip and the folder that it was unzipped to, it is the folder's. */
    static Optional<String> only(List<DownloadEntry> entries) {
        Set<String> folders = namesOf(entries, DownloadEntry::isInFolder);
        Set<String> all = namesOf(
                entries,
                entry -> !(entry.isZip() && !entry.isInFolder() && folders.contains(FileNames.stem(entry.first()))));
        return all.stream()
                .findFirst()
                .filter(name -> all.size() == 1 && (folders.contains(name) || Zip.isNamed(name)));
    }

    /** An entry that points outside stays as it is, to be refused by name. */
    static List<DownloadEntry> inside(String folder, List<DownloadEntry> entries) {
        return entries.stream()
                .filter(entry -> entry.escapes() || entry.first().equals(folder))
                .map(entry -> entry.first().equals(folder) ? entry.inside() : entry)
                .filter(entry -> !entry.path().isEmpty())
                .toList();
    }

    /** Zipping a folder puts it in the zip, so there any lone folder of several things is a wrapping. */
    static List<DownloadEntry> ofZip(List<DownloadEntry> entries) {
        List<DownloadEntry> inner =
                only(entries).map(name -> inside(name, entries)).orElse(List.of());
        List<DownloadEntry> deeper =
                only(inner).map(name -> inside(name, inner)).orElse(inner);
        boolean isWrapped = namesOf(deeper, any -> true).size() > 1
                && inner.stream().noneMatch(entry -> entry.first().matches("\\.git|src"))
                && !Download.of(entries, "").isFromCourseSystem();
        return isWrapped ? ofZip(inner) : entries;
    }

    /**
     * Whether these are several students' files. Those come alike, as loose programs or as folders and zips, where one
     * student's program has an "old" or a "lib" beside it.
     *
     * @param main the name given with {@code --main}, or empty
     */
    static boolean holdsAClass(List<DownloadEntry> entries, Download download, String main) {
        Map<Boolean, Long> programs = download.uploads().stream()
                .filter(upload -> upload.mayHoldCode() && !TestFiles.isNamedAsOne(upload.label()))
                .collect(Collectors.partitioningBy(upload -> Source.isOne(upload.label()), Collectors.counting()));
        return download.isFromCourseSystem()
                || (Collections.max(programs.values()) > 1
                        && entries.stream()
                                .noneMatch(entry ->
                                        PROJECT_PART.matcher(entry.first()).matches()
                                                || entry.toString().equals(main)
                                                || FileNames.stem(entry.toString())
                                                        .equals(main)));
    }

    private static Set<String> namesOf(List<DownloadEntry> entries, Predicate<DownloadEntry> counts) {
        return entries.stream()
                .filter(entry -> !entry.escapes() && !Clutter.isNeverWork(entry.first()) && counts.test(entry))
                .map(DownloadEntry::first)
                .collect(Collectors.toSet());
    }
}
