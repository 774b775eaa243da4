package dev.guesswork.judge.launch;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.guesswork.judge.text.Printable;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Confines programs with bubblewrap. One sees the system's programs and libraries and the paths that it is given, can
 * write to one folder, and has no network, no sight of other processes and no privileges.
 */
public record Sandbox(String bubblewrap) {
    private static final Installer INSTALLER = new Installer("bubblewrap", "bubblewrap", "", "");
    private static final Pattern VARIABLES_KEPT = Pattern.compile("PATH|LANG|LANGUAGE|LC_\\w+|TZ|TERM");
    private static final List<String> CODE_FOLDERS =
            List.of("bin", "sbin", "lib", "lib32", "lib64", "libexec", "include");
    private static final List<Path> SYSTEM = Stream.concat(
                    Stream.of("/", "/usr", "/usr/local").flatMap(prefix -> codeIn(Path.of(prefix)).stream()),
                    Stream.of("/usr/share", "/etc/alternatives", "/etc/ld.so.cache", "/etc/localtime")
                            .map(Path::of))
            .toList();

    /** The machine cannot confine programs. The message says why, and what to do. */
    public static final class Unavailable extends Exception {
        private static final long serialVersionUID = 1;

        Unavailable(String message) {
            super(message);
        }
    }

    /** Finds bubblewrap, and tries it. */
    public static Sandbox find() throws Unavailable {
        if (!Worker.IS_POSSIBLE) {
            throw new Unavailable("Confining programs needs Linux, with bubblewrap and coreutils installed.");
        }
        Sandbox sandbox = new Sandbox(SearchPath.find("bwrap")
                .orElseThrow(() -> new Unavailable("Confining programs needs bubblewrap. " + INSTALLER.advice())));
        ProcessBuilder trial = new ProcessBuilder("/bin/sh", "-c", ":").redirectErrorStream(true);
        sandbox.confine(trial, List.of(), Path.of("/dev/pts"));
        Processes.startQuickly();
        String said;
        try {
            Process process = trial.start();
            said = new String(process.getInputStream().readAllBytes(), UTF_8).strip();
            if (process.onExit().join().exitValue() == 0) {
                return sandbox;
            }
        } catch (IOException failure) {
            said = String.valueOf(failure.getMessage());
        }
        throw new Unavailable(
                "bubblewrap is installed, but is not allowed to work here (" + Printable.shortened(said, 200)
                        + "). It needs unprivileged user namespaces, which a container or AppArmor may forbid.");
    }

    /** The folders of an installation that hold code. Its prefix may be a home folder, so the rest stays hidden. */
    public static List<Path> codeIn(Path prefix) {
        return CODE_FOLDERS.stream().map(prefix::resolve).filter(Files::exists).toList();
    }

    /** Every path is the same inside as outside, so that messages are too. */
    void confine(ProcessBuilder builder, List<Path> reads, Path writable) {
        // Root keeps its privileges in a sandbox unless they are dropped.
        List<String> command = new ArrayList<>(
                List.of(bubblewrap, "--unshare-all", "--die-with-parent", "--new-session", "--cap-drop", "ALL"));
        List<Path> bound = new ArrayList<>();
        Stream.concat(
                        SYSTEM.stream(),
                        reads.stream()
                                .map(path -> path.toAbsolutePath().normalize())
                                .sorted())
                // Bubblewrap fails on one that the user may not look at, such as another's home folder after su.
                .filter(Files::exists)
                .forEach(path -> {
                    if (bound.stream().noneMatch(path::startsWith)) {
                        bound.add(path);
                        command.addAll(List.of("--ro-bind-try", path.toString(), path.toString()));
                    }
                });
        String folder = writable.toString();
        // Locks between processes live in /dev/shm.
        command.addAll(
                List.of("--proc", "/proc", "--dev", "/dev", "--bind", folder, "/dev/shm", "--bind", folder, folder));
        command.addAll(List.of("--remount-ro", "/dev", "--remount-ro", "/", "--chdir", folder, "--"));
        command.addAll(builder.command());
        builder.command(command)
                .environment()
                .keySet()
                .removeIf(VARIABLES_KEPT.asMatchPredicate().negate());
        builder.environment().putAll(Map.of("HOME", folder, "USER", "student"));
    }
}
