package dev.guesswork.judge.build;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.guesswork.judge.text.Printable;
import java.io.File;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;

/** Writes commands for this system's shell. */
public final class Shell {
    static final boolean IS_WINDOWS = File.separatorChar == '\\';

    private Shell() {}

    /** A command line that gives back exactly these words, and is safe to show. */
    public static String join(List<String> words) {
        return words.stream().map(Shell::quote).collect(Collectors.joining(" "));
    }

    /** A path that no program will take for a flag. */
    public static String operand(String path) {
        return path.startsWith("-") ? "." + File.separator + path : path;
    }

    static List<String> command(String line) {
        return IS_WINDOWS ? List.of("cmd", "/c", line) : List.of("/bin/sh", "-c", line);
    }

    static String quote(String word) {
        if (word.matches("[\\p{L}\\p{N}_@+:,./-][\\p{L}\\p{N}_@+=:,./-]*")) {
            return word;
        }
        if (IS_WINDOWS) {
            return '"' + Printable.line(word).replace("\"", "\"\"") + '"';
        }
        if (Printable.line(word).equals(word)) {
            return "'" + word.replace("'", "'\\''") + "'";
        }
        StringBuilder octal = new StringBuilder();
        for (byte each : word.getBytes(UTF_8)) {
            boolean plain = each > 0 && (Character.isLetterOrDigit(each) || each == '.' || each == '/');
            octal.append(plain ? Character.toString(each) : String.format(Locale.ROOT, "\\%03o", each & 0xff));
        }
        return "\"$(printf '" + octal + "')\"";
    }
}
