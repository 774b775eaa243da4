package dev.guesswork.judge.text;

import java.util.Locale;

/** The two parts of a file's name. */
public final class FileNames {
    private FileNames() {}

    /** In lower case, and empty if there is none. */
    public static String extension(String name) {
        int dot = name.lastIndexOf('.');
        return dot <= 0 ? "" : name.substring(dot + 1).toLowerCase(Locale.ROOT);
    }

    /** The name without its extension. */
    public static String stem(String name) {
        int dot = name.lastIndexOf('.');
        return dot <= 0 ? name : name.substring(0, dot);
    }
}
