package dev.guesswork.judge.find;

import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** What tools make, and students do not. */
final class Clutter {
    private static final Pattern NEVER_WORK = Pattern.compile(
            "(?s)\\..*|__MACOSX|Thumbs\\.db|desktop\\.ini|__pycache__|site-packages|activate_this\\.py|node_modules|CMakeFiles");
    private static final Set<String> BUILD_FOLDERS = Set.of("obj", "target");
    /** Any other folder "bin" may hold a student's own work. */
    private static final Pattern BUILT = Pattern.compile("(?s)(.*/)?bin/(x64/|x86/)?(Debug|Release)/.*");

    private static final String ENVIRONMENT_MARK = "pyvenv.cfg";
    /** A beginner's own files may lie beside these. */
    private static final Pattern ENVIRONMENT_PART =
            Pattern.compile("(?i)pyvenv\\.cfg|bin|scripts|lib(64)?|include|share|etc");

    private Clutter() {}

    /** Whether it is clutter even at the top of a class, where any other name may be a student's. */
    static boolean isNeverWork(String name) {
        return NEVER_WORK.matcher(name).matches();
    }

    static boolean isInWork(String name) {
        return isNeverWork(name) || BUILD_FOLDERS.contains(name);
    }

    /** The files of one student that are their own. */
    static List<DownloadEntry> ownFiles(List<DownloadEntry> entries) {
        return outsideEnvironments(entries).stream()
                .filter(entry -> !entry.isFolder()
                        && entry.path().stream().noneMatch(Clutter::isInWork)
                        && !BUILT.matcher(entry.toString()).matches())
                .toList();
    }

    /** Without Python's virtual environments, whatever they are called. */
    static List<DownloadEntry> outsideEnvironments(List<DownloadEntry> entries) {
        Set<List<String>> environments = entries.stream()
                .filter(entry -> entry.name().equals(ENVIRONMENT_MARK))
                .map(entry -> entry.path().subList(0, entry.path().size() - 1))
                .collect(Collectors.toSet());
        return entries.stream()
                .filter(entry -> IntStream.range(0, entry.path().size())
                        .noneMatch(depth -> environments.contains(entry.path().subList(0, depth))
                                && ENVIRONMENT_PART
                                        .matcher(entry.path().get(depth))
                                        .matches()))
                .toList();
    }
}
