package dev.guesswork.judge.build;

import java.nio.file.Path;
import java.util.Locale;
import java.util.Optional;

/** The languages that the judge builds, known by a file's extension. */
public enum Language {
    PYTHON,
    JAVASCRIPT,
    JAVA,
    C,
    CPP;

    public static final String EXTENSIONS = ".py, .js, .java, .c, .cpp or .cc";

    public static Optional<Language> of(Path file) {
        return Optional.ofNullable(
                switch (extension(file.getFileName().toString())) {
                    case "py" -> PYTHON;
                    case "js", "mjs", "cjs" -> JAVASCRIPT;
                    case "java" -> JAVA;
                    case "c" -> C;
                    case "cpp", "cc", "cxx" -> CPP;
                    default -> null;
                });
    }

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
