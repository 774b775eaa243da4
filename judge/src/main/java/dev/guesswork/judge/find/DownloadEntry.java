package dev.guesswork.judge.find;

import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import java.util.regex.Pattern;

/**
 * A file or an empty folder somewhere in a class, whether on disk or in a zip.
 *
 * @param path its names from the outside in; they come from the zip as they are, so they may be ".." or empty
 */
record DownloadEntry(List<String> path, boolean isFolder, Content content) {
    private static final Pattern CLUTTER = Pattern.compile(
            "(?s)\\..*|__MACOSX|Thumbs\\.db|desktop\\.ini|__pycache__|venv|site-packages|activate_this\\.py|node_modules|CMakeFiles|obj|target");
    /** Any other folder "bin" may hold a student's own work. */
    private static final Pattern BUILT = Pattern.compile("(?s)(.*/)?bin/(x64/|x86/)?(Debug|Release)/.*");

    interface Content {
        InputStream open() throws IOException;
    }

    static DownloadEntry folder(List<String> path) {
        return new DownloadEntry(path, true, InputStream::nullInputStream);
    }

    String first() {
        return path.get(0);
    }

    /** The same entry, seen from inside its first folder. */
    DownloadEntry inside() {
        return at(path.subList(1, path.size()));
    }

    DownloadEntry at(List<String> other) {
        return new DownloadEntry(other, isFolder, content);
    }

    /** Whether the path would lead out of the folder that it is unpacked in. */
    boolean escapes() {
        return path.contains("..") || (!path.isEmpty() && (first().isEmpty() || first().matches("[A-Za-z]:")));
    }

    boolean startsOutside() {
        return at(List.of(first())).escapes();
    }

    boolean isInFolder() {
        return isFolder || path.size() > 1;
    }

    /** Whether it is in a folder, or is a file, that tools make and students do not. */
    boolean isClutter() {
        return !escapes()
                && (path.stream().anyMatch(DownloadEntry::isClutter)
                        || BUILT.matcher(toString()).matches());
    }

    static boolean isClutter(String name) {
        return CLUTTER.matcher(name).matches();
    }

    @Override
    public String toString() {
        return String.join("/", path);
    }
}
