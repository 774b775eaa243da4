package dev.guesswork.judge.build;

import dev.guesswork.judge.launch.Program;
import dev.guesswork.judge.result.Fault;
import dev.guesswork.judge.result.Rejection;
import dev.guesswork.judge.text.Printable;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Compiles the entry and the files that it uses, each under the name that javac wants, with the judge's JDK. */
record Java() implements Language {
    private static final Path BIN = Path.of(System.getProperty("java.home"), "bin");
    private static final List<String> QUICK_START =
            List.of("-XX:+UseSerialGC", "-XX:TieredStopAtLevel=1", "-XX:-UsePerfData");

    @Override
    public List<String> extensions() {
        return List.of("java");
    }

    @Override
    public Map<Sign, String> signs() {
        return Map.of(
                Sign.MAIN, "\\b(void|int)\\s+main\\s*\\(",
                Sign.READS_INPUT, "\\b(System\\.in|stdin|(input|prompt)\\s*\\()",
                Sign.USES_TEST_FRAMEWORK, "(?m)^ *+import (static )?org\\.junit",
                Sign.OUT_OF_MEMORY, "java\\.lang\\.OutOfMemoryError",
                Sign.LACKS_SOMETHING, "HeadlessException|java\\.io\\.Console");
    }

    @Override
    public Program build(BuildJob job) throws Rejection, IOException {
        Source entry = job.entry();
        Path folder = job.folder();
        Path javac = BIN.resolve(Shell.IS_WINDOWS ? "javac.exe" : "javac");
        if (!Files.exists(javac)) {
            throw job.lacks("a JDK (this Java has no javac)");
        }
        JavaFile main = new JavaFile(entry);
        List<String> compile = new ArrayList<>(List.of(javac.toString()));
        QUICK_START.forEach(flag -> compile.add("-J" + flag));
        compile.addAll(List.of("-encoding", "UTF-8", "-cp", "classes", "-d", "classes"));
        for (JavaFile file : used(main, job.others())) {
            Path copy = Path.of(
                    file.packageName().replaceAll("[^\\p{L}\\p{N}_]", "/").replaceAll("^/+", ""),
                    file.properName() + ".java");
            Files.createDirectories(folder.resolve(copy).resolveSibling(""));
            file.source().saveAs(folder.resolve(copy));
            compile.add(copy.toString());
        }
        job.tools().compile(compile, folder);

        List<String> run = new ArrayList<>(List.of(BIN.resolve("java").toString()));
        run.addAll(QUICK_START);
        // A heap that stops at the limit makes the collector tidy up, where a larger one would grow past the limit.
        run.addAll(List.of(
                "-Xms8m", "-Xmx" + Math.max(16, job.limits().memoryMiB()) + "m", "-Xss64m", "-Dfile.encoding=UTF-8"));
        run.addAll(List.of("-cp", folder.resolve("classes").toString()));
        run.add(main.mainClass()
                .orElseThrow(() -> new Rejection(
                        Fault.Kind.NOTHING_TO_RUN,
                        Printable.quote(entry.name()) + " has no main method, so there is nothing to run.")));
        return Program.of(run);
    }

    /** The entry, and each file that declares a type which a file already chosen mentions and none declares. */
    private static List<JavaFile> used(JavaFile main, List<Path> others) throws IOException {
        List<JavaFile> chosen = new ArrayList<>(List.of(main));
        Set<String> declared = new HashSet<>(main.types());
        Set<Path> seen = new HashSet<>();
        List<JavaFile> candidates = new ArrayList<>();
        for (int next = 0; next < chosen.size(); next++) {
            JavaFile user = chosen.get(next);
            for (Path file : others.isEmpty() ? nearby(user) : others) {
                if (file.toString().endsWith(".java") && seen.add(file)) {
                    candidates.add(new JavaFile(Source.read(file)));
                }
            }
            // Where two files declare a type, the one that is named after it, or lies closer, is the likelier.
            candidates.sort(Comparator.comparing((JavaFile file) ->
                            !file.source().folder().equals(user.source().folder()))
                    .thenComparing(file -> !file.source().name().equals(file.properName() + ".java")));
            for (JavaFile candidate : candidates) {
                boolean clashes = candidate.types().stream().anyMatch(declared::contains);
                if (!clashes && candidate.types().stream().anyMatch(user::mentions)) {
                    chosen.add(candidate);
                    declared.addAll(candidate.types());
                }
            }
        }
        return chosen;
    }

    /** The files beside one, and those in the packages that it imports. */
    private static List<Path> nearby(JavaFile user) {
        List<Path> folders = new ArrayList<>(List.of(user.source().folder()));
        Path root = user.source().folder();
        for (String part : user.packageName().split("\\.", -1)) {
            root = part.isEmpty() ? root : root.resolve("..");
        }
        for (String name : user.imports()) {
            Path folder = root;
            for (String part : name.split("\\.", -1)) {
                folder = folder.resolve(part);
                folders.add(folder.normalize());
            }
        }
        List<Path> files = new ArrayList<>();
        for (Path folder : folders) {
            File[] listed = folder.toFile().listFiles(file -> file.isFile() && file.canRead());
            if (listed != null) {
                Arrays.stream(listed).sorted().forEach(file -> files.add(file.toPath()));
            }
        }
        return files;
    }
}
