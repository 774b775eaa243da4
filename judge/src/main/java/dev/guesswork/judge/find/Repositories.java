package dev.guesswork.judge.find;

import dev.guesswork.judge.result.Student;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** A folder for each student. Repositories are called {@code assignment-student}, and any other folder {@code student}. */
final class Repositories implements CourseSystem {
    private static final Set<String> REPOSITORY_FILES = Set.of(".git", ".github", ".gitignore", "README.md");

    private final String prefix;

    Repositories(List<DownloadEntry> download, String downloadName) {
        List<DownloadEntry> inFolders = download.stream()
                .filter(entry -> entry.isInFolder() && !entry.startsOutside())
                .toList();
        String shared = sharedPrefix(
                inFolders.stream().map(DownloadEntry::first).distinct().sorted().toList());
        // The download is called assignment-submissions, which tells a shared start of the names from the assignment's.
        String assignment = downloadName.replaceFirst("submissions(\\.zip)?$", "");
        boolean areRepositories = inFolders.stream()
                .anyMatch(entry -> entry.path().size() > 1
                        && REPOSITORY_FILES.contains(entry.path().get(1)));
        prefix = assignment.endsWith("-") && shared.startsWith(assignment) ? assignment : areRepositories ? shared : "";
    }

    @Override
    public Optional<Upload> identify(DownloadEntry entry) {
        String folder = entry.first();
        return entry.isInFolder()
                ? Optional.of(
                        new Upload(Student.named(folder.substring(prefix.length())), folder, List.of(entry.inside())))
                : Optional.empty();
    }

    /** The longest start of some sorted names that ends in a hyphen. */
    private static String sharedPrefix(List<String> folders) {
        String prefix = folders.size() < 2 ? "" : folders.get(0);
        do {
            prefix = prefix.substring(0, prefix.lastIndexOf('-', prefix.length() - 2) + 1);
        } while (!prefix.isEmpty() && !folders.get(folders.size() - 1).startsWith(prefix));
        return prefix;
    }
}
