package dev.guesswork.judge.build;

import dev.guesswork.judge.launch.Program;
import dev.guesswork.judge.result.Rejection;
import dev.guesswork.judge.text.FileNames;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;

/** Checks the syntax, and runs the file in Node with the globals that other sites provide. */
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
        String node = job.tools()
                .resolve(List.of("-p", "process.execPath"), "node", "nodejs")
                .orElseThrow(() -> job.lacks("Node.js"));
        // Node knows no extension in capitals, and its older versions take a .js file for a module only if told so.
        boolean isModule = IMPORT.matcher(entry.text()).find() && !entry.text().contains("./");
        Path file = isModule || !entry.name().endsWith("js")
                ? entry.saveAs(job.folder().resolve(FileNames.stem(entry.name()) + (isModule ? ".mjs" : ".js")))
                : entry.readable(job.folder());
        job.tools().compile(List.of(node, "--check", file.toString()), job.folder());
        return Program.of(List.of(node, "--require", job.unpack("globals.cjs"), file.toString()));
    }
}
