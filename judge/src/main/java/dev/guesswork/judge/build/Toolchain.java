package dev.guesswork.judge.build;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.guesswork.judge.run.Failure;
import dev.guesswork.judge.run.Launch;
import dev.guesswork.judge.run.Limits;
import dev.guesswork.judge.run.Session;
import dev.guesswork.judge.run.Verdict;
import dev.guesswork.judge.run.Workspace;
import dev.guesswork.judge.text.Text;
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
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Pattern;

/** Finds compilers and interpreters, and runs them under limits of their own. */
final class Toolchain {
    private static final Limits LIMITS = new Limits(Duration.ofSeconds(60), 2048);
    private static final int LINES_SHOWN = 30;
    private static final Pattern WINDOWS_ONLY = Pattern.compile(
            "(?i)error: '?(conio|windows)\\.h|undefined reference to .scanf_s|scanf_s. was not declared");

    private final Workspace workspace;
    private final String searchPath = System.getenv().getOrDefault("PATH", "");
    private final Map<String, Optional<String>> resolved = new HashMap<>();

    Toolchain(Workspace workspace) {
        this.workspace = workspace;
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

    static Failure missing(String tool, Source source) {
        return new Failure(
                Verdict.NJ, "Judging " + Text.quote(source.name()) + " needs " + tool + ", which is not installed.");
    }

    /** Runs a compiler. If it fails, the failure shows the command and the start of what the compiler said. */
    void compile(List<String> command, Path folder) throws Failure, IOException {
        Path log = folder.resolve("compiler.log");
        try (Session session = workspace.start(Launch.of(command), folder, LIMITS, Redirect.to(log.toFile()))) {
            session.closeInput();
            while (session.line().isPresent()) {
                // Compilers complain on standard error, so this only waits for the end.
            }
        } catch (Failure failure) {
            List<String> shown = new ArrayList<>(command);
            shown.set(0, new File(command.get(0)).getName());
            shown.replaceAll(workspace::scrub);
            String said = failure.verdict().isOverLimit()
                    ? "The compiler went past its limits of 60 seconds and 2 GiB."
                    : workspace.scrub(start(log));
            if (WINDOWS_ONLY.matcher(said).find()) {
                throw new Failure(Verdict.NJ, "The program uses a library that only Windows has.\n" + said);
            }
            throw new Failure(Verdict.CE, "The program does not compile.\n$ " + Shell.join(shown) + "\n" + said);
        }
    }

    /** Copies one of the judge's own helper files into a folder. */
    static Path unpack(String name, Path folder) throws IOException {
        Path file = folder.resolve(name);
        try (InputStream in = Objects.requireNonNull(Toolchain.class.getResourceAsStream(name))) {
            Files.copy(in, file);
        }
        return file;
    }

    private Optional<String> firstLine(String program, List<String> arguments) {
        List<String> command = new ArrayList<>(List.of(program));
        command.addAll(arguments);
        // In the caller's folder, because version managers choose by folder.
        try (Session session = workspace.start(
                new Launch(command, Map.of(), true, false), workspace.newFolder(), LIMITS, Redirect.PIPE)) {
            return session.line().filter(path -> new File(path).canExecute());
        } catch (Failure | IOException broken) {
            return Optional.empty();
        }
    }

    private static String start(Path log) throws IOException {
        try (InputStream in = Files.newInputStream(log)) {
            List<String> lines = new String(in.readNBytes(1 << 14), UTF_8)
                    .lines()
                    .limit(LINES_SHOWN)
                    .toList();
            return Text.printableLines(String.join("\n", lines)).strip();
        }
    }
}
