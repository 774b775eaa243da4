package dev.guesswork.judge.build;

import dev.guesswork.judge.launch.Program;
import dev.guesswork.judge.result.Rejection;
import dev.guesswork.judge.text.FileNames;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;

/** Checks the syntax, and runs the file in Node with the shim. A warm Node would save too little. */
record JavaScript() implements Language {
    private static final Pattern IMPORT = Pattern.compile("(?m)^import\\s+[\\w{*'\"]");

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
                Sign.MAIN, "\\bfunction main\\b",
                Sign.READS_INPUT, "\\b((input|prompt)\\s*\\(|stdin|readline)",
                Sign.OUT_OF_MEMORY, "JavaScript heap out of memory",
                Sign.LACKS_SOMETHING, "Cannot find module|(document|window|confirm) is not defined");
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
        List<String> command =
                node.with(List.of("--require", shim.resolve("shim.cjs").toString(), file.toString()));
        return job.program(command, node.reads()).reading(List.of(shim));
    }
}
