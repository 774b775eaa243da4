package dev.guesswork.web;

import java.net.URI;
import java.util.HashSet;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * Joins JavaScript modules into one script, so that the build needs no Node. Each module becomes a function that is
 * called once, after those that it imports. It knows two forms, and ESLint allows the page no others:
 *
 * <pre>{@code
 * import { a, b } from "./c.js";
 * export const d = ...   // or function, or async function
 * }</pre>
 */
final class Modules {
    private static final Pattern IMPORT = Pattern.compile("^import (\\{[^}]*}) from \"(.+)\";$", Pattern.MULTILINE);
    private static final Pattern EXPORT =
            Pattern.compile("^export ((?:const|function|async function) (\\w+))", Pattern.MULTILINE);

    private final UnaryOperator<String> read;
    private final Set<URI> begun = new HashSet<>();
    private final Set<URI> linked = new HashSet<>();
    private final StringBuilder script = new StringBuilder("const modules = {};\n");

    private Modules(UnaryOperator<String> read) {
        this.read = read;
    }

    /** {@code read} gives a module's source from its path. */
    static String link(String main, UnaryOperator<String> read) {
        Modules modules = new Modules(read);
        modules.add(URI.create(main));
        return modules.script.toString();
    }

    /** Adds a module unless it is there, and returns an expression for its exports. */
    private String add(URI path) {
        String exports = "modules[\"" + path + "\"]";
        if (linked.contains(path)) {
            return exports;
        }
        if (!begun.add(path)) {
            throw new IllegalStateException(path + " imports itself, through other modules or directly.");
        }
        String source = IMPORT.matcher(read.apply(path.toString()))
                .replaceAll(line -> "const " + line.group(1).replace(" as ", ": ") + " = "
                        + add(path.resolve(line.group(2))) + ";");
        String names =
                EXPORT.matcher(source).results().map(line -> line.group(2)).collect(Collectors.joining(", "));
        script.append("\n%s = (() => {\n%s\nreturn { %s };\n})();\n"
                .formatted(exports, EXPORT.matcher(source).replaceAll("$1"), names));
        linked.add(path);
        return exports;
    }
}
