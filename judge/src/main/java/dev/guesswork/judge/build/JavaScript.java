package dev.guesswork.judge.build;

import dev.guesswork.judge.launch.Program;
import dev.guesswork.judge.result.Rejection;
import dev.guesswork.judge.text.FileNames;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Checks the syntax, and runs the file in Node with the shim. A warm Node would save too little. */
record JavaScript() implements Language {
    private static final Pattern IMPORT = Pattern.compile("(?m)^import\\s+[\\w{*'\"]");
    /** An import of a package that the shim stands in for, or of a file that may import one. */
    private static final Pattern MAY_IMPORT_STAND_IN =
            Pattern.compile("\\b(from|import)[\\s(]*['\"](\\.|(prompt|readline)-sync)");
    /** A path, or a name with a source's extension, is a file of the student's own. */
    private static final Pattern MISSING_PACKAGE = Pattern.compile(
            "Cannot find (?:module|package) '(?![^'/]*\\.(?:[mc]?js|json)')((?:@[\\w.-]+/)?\\w[\\w.-]*)['/]");

    private static final String TRIAL =
            "Object.assign(process.env, {GUESSWORK_DICE: '1', GUESSWORK_FOR_PEOPLE: '1'}); require(process.argv[1])";

    @Override
    public List<String> extensions() {
        return List.of("js");
    }

    @Override
    public boolean isOwn(String extension) {
        return extension.matches("[mc]?js");
    }

    @Override
    public boolean isScript() {
        return true;
    }

    @Override
    public Map<Sign, String> signs() {
        return Map.of(
                Sign.GUESS_NUMBER,
                "\\bfunction\\s+guessNumber\\b|\\bguessNumber\\s*=\\s*(function\\b|\\(|\\w+\\s*=>)",
                Sign.MAIN,
                "\\bfunction main\\b",
                Sign.READS_INPUT,
                "\\b((input|prompt)\\s*\\(|stdin|readline)",
                Sign.OUT_OF_MEMORY,
                "JavaScript heap out of memory",
                Sign.LACKS_SOMETHING,
                "Cannot find (module|package)|(document|window|confirm) is not defined");
    }

    @Override
    public List<String> uses(Source source) {
        return Project.all("\\b(?:require|import|from)[\\s(]*['\"]\\./([^'\"/]+)", source.text()).stream()
                .flatMap(name -> Stream.of(name, name + ".js"))
                .toList();
    }

    @Override
    public Optional<String> missingPackage(String standardError) {
        return MISSING_PACKAGE
                .matcher(standardError)
                .results()
                .map(match -> match.group(1))
                .findFirst();
    }

    @Override
    public Optional<String> driving(Source solution) throws IOException {
        return Optional.of(Solutions.inJavaScript(solution));
    }

    @Override
    public Program build(BuildJob job) throws Rejection, IOException {
        Source entry = job.entry();
        Installation node = job.tools()
                .once(
                        "node",
                        Installation.class,
                        folder -> job.tools()
                                .ask(List.of("-p", "process.execPath"), List.of("node", "nodejs"), "-e", "")
                                .orElseThrow(() -> job.lacks("Node.js")));
        // Node knows no extension in capitals, and its older versions take a .js file for a module only if told so.
        boolean isModule = IMPORT.matcher(entry.text()).find() && !entry.text().contains("./");
        Path file = isModule || !entry.name().endsWith("js")
                ? entry.saveAs(job.folder().resolve(FileNames.stem(entry.name()) + (isModule ? ".mjs" : ".js")))
                : entry.readable(job.folder());
        job.compile(node, List.of("--check", file.toString()), List.of());
        Path shim = job.tools().shim("node");
        // A Node on which the shim fails would pass for a program that does.
        job.tools().once("node's trial of its shim", Path.class, folder -> {
            job.prepare(node, List.of("-e", TRIAL, shim.resolve("shim.cjs").toString()), List.of(shim), folder);
            return folder;
        });
        List<String> arguments = new ArrayList<>();
        if (MAY_IMPORT_STAND_IN.matcher(entry.text()).find()) {
            arguments.addAll(
                    List.of("--require", shim.resolve("shim_imports.cjs").toString()));
        }
        arguments.addAll(List.of("--require", shim.resolve("shim.cjs").toString(), file.toString()));
        return job.program(node.with(arguments), node.reads()).reading(List.of(shim));
    }
}
