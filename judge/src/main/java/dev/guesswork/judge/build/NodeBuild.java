package dev.guesswork.judge.build;

import dev.guesswork.judge.run.Failure;
import dev.guesswork.judge.run.Launch;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;

/** JavaScript: checks the syntax, and runs the file in Node with the globals that other sites provide. */
record NodeBuild(Toolchain tools) {
    private static final Pattern IMPORT = Pattern.compile("(?m)^import\\s+[\\w{*'\"]");

    Launch build(Source entry, Path folder) throws Failure, IOException {
        String node = tools.resolve(List.of("-p", "process.execPath"), "node", "nodejs")
                .orElseThrow(() -> Toolchain.missing("Node.js", entry));
        // Node knows no extension in capitals, and its older versions take a .js file for a module only if told so.
        boolean isModule = IMPORT.matcher(entry.text()).find() && !entry.text().contains("./");
        Path file = isModule || !entry.name().endsWith("js")
                ? entry.saveAs(folder.resolve(Language.stem(entry.name()) + (isModule ? ".mjs" : ".js")))
                : entry.readable(folder);
        tools.compile(List.of(node, "--check", file.toString()), folder);
        String globals = Toolchain.unpack("globals.cjs", folder).toString();
        return Launch.of(List.of(node, "--require", globals, file.toString()));
    }
}
