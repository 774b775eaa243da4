package dev.guesswork.judge.submission;

import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import java.util.regex.Pattern;

/**
 * A file or an empty folder somewhere in a class, whether on disk or in a zip.
 *
 * @param path its names from the outside in; they come from the zip as they are, so they may be ".." or empty
 */
record Item(List<String> path, boolean isFolder, Content content) {
    private static final Pattern CLUTTER = Pattern.compile(
            "(?s)\\..*|__MACOSX|Thumbs\\.db|desktop\\.ini|__pycache__|venv|site-packages|activate_this\\.py|node_modules|CMakeFiles");

    interface Content {
        InputStream open() throws IOException;
    }

    static Item folder(List<String> path) {
        return new Item(path, true, InputStream::nullInputStream);
    }

    String first() {
        return path.get(0);
    }

    /** The same item, seen from inside its first folder. */
    Item inside() {
        return at(path.subList(1, path.size()));
    }

    Item at(List<String> other) {
        return new Item(other, isFolder, content);
    }

    /** Whether the path would lead out of the folder that it is unpacked in. */
    boolean escapes() {
        return path.contains("..") || (!path.isEmpty() && (first().isEmpty() || first().matches("[A-Za-z]:")));
    }

    /** Whether it is in a folder, or is a file, that tools make and students do not. */
    boolean isClutter() {
        return !escapes() && path.stream().anyMatch(Item::isClutter);
    }

    static boolean isClutter(String name) {
        return CLUTTER.matcher(name).matches();
    }

    @Override
    public String toString() {
        return String.join("/", path);
    }
}
