package dev.guesswork.judge.build;

import dev.guesswork.judge.launch.Program;
import dev.guesswork.judge.result.Rejection;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;

/** Checks the syntax, and chooses between running the file and running one of the two drivers on it. */
record Python() implements Language {
    private static final Pattern CHECKIO = Pattern.compile("(?m)^(def\\s+checkio\\s*\\(|checkio\\s*=)");
    private static final List<String> ASK_WHERE =
            List.of("-I", "-c", "import sys; print(sys.executable if sys.version_info[0] > 2 else '')");

    @Override
    public List<String> extensions() {
        return List.of("py");
    }

    @Override
    public boolean isScript() {
        return true;
    }

    @Override
    public Map<Sign, String> signs() {
        return Map.of(
                Sign.MAIN, "__main__|\\bdef (main|checkio)\\b",
                Sign.READS_INPUT, "\\b(input\\s*\\(|stdin|readline|prompt\\s*\\(|checkio)",
                Sign.USES_TEST_FRAMEWORK, "(?m)^ *+((import|from) (unittest|pytest)|def test_)",
                Sign.LACKS_SOMETHING, "ModuleNotFoundError|FileNotFoundError|TclError");
    }

    @Override
    public Program build(BuildJob job) throws Rejection, IOException {
        Source entry = job.entry();
        String python =
                job.tools().resolve(ASK_WHERE, "python3", "python", "py").orElseThrow(() -> job.lacks("Python 3"));
        String file = entry.readable(job.folder()).toString();
        job.tools().compile(List.of(python, "-I", job.unpack("check_syntax.py"), file), job.folder());
        List<String> command = List.of(python, file);
        if (job.kind() == ProgramKind.FOR_PEOPLE) {
            command = List.of(python, "-u", job.unpack("run_host.py"), file);
        } else if (job.kind() == ProgramKind.PLAIN_OR_CHECKIO
                && CHECKIO.matcher(entry.text()).find()) {
            command = List.of(python, job.unpack("run_checkio.py"), file);
        }
        Program program = Program.of(command).with(Map.of("PYTHONUTF8", "1"));
        program = command.size() > 2 ? program.with(Map.of(Program.SEED, "")) : program;
        return entry.isUtf8()
                ? program
                : program.with(Map.of("PYTHONPATH", entry.folder().toString()));
    }
}
