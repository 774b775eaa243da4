package dev.guesswork.judge.find;

import dev.guesswork.judge.build.Source;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** What lies beside one student's program, and is not another student's. */
final class ProjectParts {
    private static final Pattern NAME = Pattern.compile(
            "(?i)(src|lib|old|backup|archive|tests?|docs?|data|assets|images?|screenshots?|v\\d+)(\\.zip)?|setup\\.py");

    private ProjectParts() {}

    /** The names at the top that hold a program, and could each be a student's. */
    static Set<String> candidates(List<DownloadEntry> entries) {
        Set<String> packages = entries.stream()
                .filter(entry -> entry.path().size() == 2 && entry.name().equals(EntryPoint.PACKAGE_MARK))
                .map(DownloadEntry::first)
                .collect(Collectors.toSet());
        return Clutter.ownFiles(entries).stream()
                .filter(entry -> entry.mayHoldCode() && !TestFiles.isNamedAsOne(entry.toString()))
                .filter(entry -> entry.isZip()
                        || entry.isInFolder()
                        || Source.unsaved(entry.name(), entry.start()).canStart())
                .map(DownloadEntry::first)
                .filter(name -> !NAME.matcher(name).matches() && !packages.contains(name))
                .collect(Collectors.toSet());
    }
}
