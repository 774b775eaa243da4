package dev.guesswork.judge.build;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.guesswork.judge.launch.Conversation;
import dev.guesswork.judge.launch.Ending;
import dev.guesswork.judge.launch.Limits;
import dev.guesswork.judge.launch.Processes;
import dev.guesswork.judge.launch.Program;
import dev.guesswork.judge.launch.ScratchFolder;
import dev.guesswork.judge.result.Fault;
import dev.guesswork.judge.result.Rejection;
import dev.guesswork.judge.text.Printable;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.lang.ProcessBuilder.Redirect;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Finds compilers and interpreters, and runs them under limits of their own. */
public final class Toolchain {
    private static final Limits LIMITS = new Limits(Duration.ofSeconds(60), 2048);
    private static final int LINES_SHOWN = 30;
    private static final Pattern WINDOWS_ONLY = Pattern.compile(
            "(?i)error: '?(conio|windows)\\.h|undefined reference to .scanf_s|scanf_s. was not declared");

    private final Processes processes;
    private final ScratchFolder scratch;
    private final String searchPath = System.getenv().getOrDefault("PATH", "");
    private final Map<String, Optional<String>> resolved = new HashMap<>();

    public Toolchain(Processes processes, ScratchFolder scratch) {
        this.processes = processes;
        this.scratch = scratch;
    }

    /** The first of some programs that is on the search path. */
    Optional<String> find(String... names) {
        for (String name : names) {
            for (String folder : searchPath.split(File.pathSeparator, -1)) {
                File file = new File(folder, Shell.IS_WINDOWS ? name + ".exe" : name);
                if (!folder.isEmpty() && file.isFile() && file.canExecute()) {
                    return Optional.of(file.getAbsolutePath());
                }
            }
        }
        return Optional.empty();
    }

    /**
     * The real program behind an interpreter's name. That name is often a version manager's slow script, so the
     * interpreter is asked, once, where it is.
     */
    Optional<String> resolve(List<String> askWhere, String... names) {
        return resolved.computeIfAbsent(names[0], first -> {
            for (String name : names) {
                Optional<String> path = find(name).flatMap(found -> firstLine(found, askWhere));
                if (path.isPresent()) {
                    return path;
                }
            }
            return Optional.empty();
        });
    }

    /** Runs a compiler. If it fails, the rejection shows the command and the start of what the compiler said. */
    void compile(List<String> command, Path folder) throws Rejection, IOException {
        Path log = folder.resolve("compiler.log");
        Ending.Cause cause;
        try (Conversation compiler =
                processes.start(Program.of(command), folder, LIMITS, Redirect.to(log.toFile()), () -> {})) {
            compiler.closeInput();
            while (compiler.line().isPresent()) {
                // Compilers complain on standard error, so this only waits for the end.
            }
            cause = compiler.ending().orElseThrow().cause();
        }
        if (cause == Ending.Cause.FINISHED) {
            return;
        }
        List<String> shown = new ArrayList<>(command);
        shown.set(0, new File(command.get(0)).getName());
        shown.replaceAll(scratch::scrub);
        String said = cause.isOverLimit() ? "The compiler went past its limits of 60 seconds and 2 GiB." : start(log);
        throw WINDOWS_ONLY.matcher(said).find()
                ? new Rejection(Fault.Kind.MACHINE_LACKS, "The program uses a library that only Windows has.\n" + said)
                : new Rejection(
                        Fault.Kind.DOES_NOT_COMPILE,
                        "The program does not compile.\n$ " + Shell.join(shown) + "\n" + said);
    }

    private Optional<String> firstLine(String program, List<String> arguments) {
        List<String> command =
                Stream.concat(Stream.of(program), arguments.stream()).toList();
        // In the caller's folder, because version managers choose by folder.
        Program question = new Program(command, Map.of(), true, errors -> false);
        try (Conversation tool = processes.start(question, scratch.newFolder(), LIMITS, Redirect.PIPE, () -> {})) {
            return tool.line().filter(path -> new File(path).canExecute());
        } catch (Rejection | IOException broken) {
            return Optional.empty();
        }
    }

    private static String start(Path log) throws IOException {
        try (InputStream in = Files.newInputStream(log)) {
            List<String> lines = new String(in.readNBytes(1 << 14), UTF_8)
                    .lines()
                    .limit(LINES_SHOWN)
                    .toList();
            return Printable.lines(String.join("\n", lines)).strip();
        }
    }
}
