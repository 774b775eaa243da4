package dev.guesswork.judge.build;

import dev.guesswork.judge.run.Failure;
import dev.guesswork.judge.run.Launch;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;

/** Python: checks the syntax, and chooses between running the file and running one of the two drivers on it. */
record PythonBuild(Toolchain tools, Form form) {
    private static final Pattern CHECKIO = Pattern.compile("(?m)^(def\\s+checkio\\s*\\(|checkio\\s*=)");
    private static final List<String> ASK_WHERE =
            List.of("-I", "-c", "import sys; print(sys.executable if sys.version_info[0] > 2 else '')");

    Launch build(Source entry, Path folder) throws Failure, IOException {
        String python = tools.resolve(ASK_WHERE, "python3", "python", "py")
                .orElseThrow(() -> Toolchain.missing("Python 3", entry));
        String file = entry.readable(folder).toString();
        tools.compile(
                List.of(
                        python,
                        "-I",
                        Toolchain.unpack("check_syntax.py", folder).toString(),
                        file),
                folder);

        Launch launch = Launch.of(List.of(python, file));
        if (form == Form.FOR_PEOPLE) {
            launch = Launch.of(List.of(
                            python,
                            "-u",
                            Toolchain.unpack("run_host.py", folder).toString(),
                            file))
                    .withSeed();
        } else if (form == Form.PLAIN_OR_CHECKIO
                && CHECKIO.matcher(entry.text()).find()) {
            launch = Launch.of(List.of(
                            python, Toolchain.unpack("run_checkio.py", folder).toString(), file))
                    .withSeed();
        }
        launch = launch.with(Map.of("PYTHONUTF8", "1"));
        return entry.isUtf8()
                ? launch
                : launch.with(Map.of("PYTHONPATH", entry.folder().toString()));
    }
}
