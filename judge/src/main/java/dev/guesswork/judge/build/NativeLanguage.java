package dev.guesswork.judge.build;

import dev.guesswork.judge.launch.Program;
import dev.guesswork.judge.result.Rejection;
import dev.guesswork.judge.text.FileNames;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** What C and C++ share: the entry is compiled with those of the submission's files that have no {@code main}. */
abstract class NativeLanguage implements Language {
    private final String name;
    private final List<String> extensions;
    private final String needs;
    private final String[] compilers;

    /** {@code name} is the language as the compiler's {@code -x} takes it. */
    NativeLanguage(String name, List<String> extensions, String needs, String... compilers) {
        this.name = name;
        this.extensions = extensions;
        this.needs = needs;
        this.compilers = compilers;
    }

    @Override
    public List<String> extensions() {
        return extensions;
    }

    @Override
    public Map<Sign, String> signs() {
        return Map.of(
                Sign.MAIN, "\\b(?:void|int|auto|int32_t|signed)\\s+main\\s*\\(|(?m:^)main\\s*\\(",
                Sign.READS_INPUT, "\\b(stdin|scanf|cin|getchar|readline)");
    }

    @Override
    public Program build(BuildJob job) throws Rejection, IOException {
        Source entry = job.entry();
        String compiler = job.tools().find(compilers).orElseThrow(() -> job.lacks(needs));
        String program = job.folder()
                .resolve(Shell.IS_WINDOWS ? "program.exe" : "program")
                .toString();
        // The language is named, because compilers do not know extensions in capitals.
        List<String> command = new ArrayList<>(List.of(compiler, "-O2", "-o", program, "-x", name));
        command.add(entry.readable(job.folder()).toString());
        // Of two files with one name, the one nearer the top is built, and the other is taken for a backup.
        Set<String> names = new HashSet<>(Set.of(entry.name()));
        for (Path other : job.others().stream()
                .sorted(Comparator.comparingInt(Path::getNameCount))
                .toList()) {
            String file = other.getFileName().toString();
            if (isOwn(FileNames.extension(file))
                    && !entry.text().contains(file + "\"")
                    && !Source.read(other).hasMain()
                    && names.add(file)) {
                command.add(other.toString());
            }
        }
        if (!entry.isUtf8()) {
            command.addAll(List.of("-iquote", entry.folder().toString()));
        }
        for (Path header : job.others()) {
            if (Source.isHeader(header) && !header.resolveSibling("").equals(entry.folder())) {
                command.addAll(List.of("-iquote", header.resolveSibling("").toString()));
            }
        }
        if (job.kind() == ProgramKind.FOR_PEOPLE) {
            command.addAll(List.of("-x", "c", job.unpack("host_support.c")));
        }
        command.add("-lm");
        job.tools().compile(command, job.folder());
        return Program.of(List.of(program))
                .with(job.kind() == ProgramKind.FOR_PEOPLE ? Map.of(Program.SEED, "") : Map.of());
    }
}
