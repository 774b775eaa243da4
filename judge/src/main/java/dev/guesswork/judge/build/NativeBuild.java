package dev.guesswork.judge.build;

import dev.guesswork.judge.run.Failure;
import dev.guesswork.judge.run.Launch;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** C and C++: compiles the entry with those of the submission's files that have no {@code main} of their own. */
record NativeBuild(Toolchain tools, Form form) {
    Launch build(Source entry, List<Path> others, Path folder) throws Failure, IOException {
        boolean isC = Language.of(entry.file()).equals(Optional.of(Language.C));
        String compiler = (isC ? tools.find("gcc", "cc", "clang") : tools.find("g++", "c++", "clang++"))
                .orElseThrow(() ->
                        Toolchain.missing(isC ? "a C compiler such as gcc" : "a C++ compiler such as g++", entry));
        String program =
                folder.resolve(Shell.IS_WINDOWS ? "program.exe" : "program").toString();
        // The language is named, because compilers do not know extensions in capitals.
        List<String> command = new ArrayList<>(List.of(compiler, "-O2", "-o", program, "-x", isC ? "c" : "c++"));
        command.add(entry.readable(folder).toString());
        // Of two files with one name, the one nearer the top is built, and the other is taken for a backup.
        Set<String> names = new HashSet<>(Set.of(entry.name()));
        for (Path other : others.stream()
                .sorted(Comparator.comparingInt(Path::getNameCount))
                .toList()) {
            String name = other.getFileName().toString();
            if (Language.of(other).equals(Language.of(entry.file()))
                    && !entry.text().contains(name + "\"")
                    && !Source.read(other).hasMain()
                    && names.add(name)) {
                command.add(other.toString());
            }
        }
        if (!entry.isUtf8()) {
            command.addAll(List.of("-iquote", entry.folder().toString()));
        }
        for (Path header : others) {
            if (header.toString().matches("(?s).*\\.(h|hpp)")
                    && !header.resolveSibling("").equals(entry.folder())) {
                command.addAll(List.of("-iquote", header.resolveSibling("").toString()));
            }
        }
        if (form == Form.FOR_PEOPLE) {
            command.addAll(List.of(
                    "-x", "c", Toolchain.unpack("host_support.c", folder).toString()));
        }
        command.add("-lm");
        tools.compile(command, folder);
        Launch launch = Launch.of(List.of(program));
        return form == Form.FOR_PEOPLE ? launch.withSeed() : launch;
    }
}
