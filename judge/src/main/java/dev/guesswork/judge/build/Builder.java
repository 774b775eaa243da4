package dev.guesswork.judge.build;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.guesswork.judge.run.Failure;
import dev.guesswork.judge.run.Launch;
import dev.guesswork.judge.run.Limits;
import dev.guesswork.judge.run.Verdict;
import dev.guesswork.judge.run.Workspace;
import dev.guesswork.judge.text.Text;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.stream.Stream;

/** Turns a program into the command that starts it. It only ever writes to the folder that it is given. */
public final class Builder {
    /** How scripts and the executables of Linux and macOS begin. */
    private static final List<String> MAGIC = List.of("#!", "\177ELF", "\317\372\355\376", "\312\376\272\276");

    private final Toolchain tools;
    private final Form form;
    private final Limits limits;

    public Builder(Workspace workspace, Form form, Limits limits) {
        this.tools = new Toolchain(workspace);
        this.form = form;
        this.limits = limits;
    }

    public Launch build(Program program, Path folder) throws Failure, IOException {
        Optional<Language> language = Language.of(program.entry());
        if (language.isEmpty()) {
            return executable(program.entry());
        }
        Source entry = Source.read(program.entry());
        return switch (language.get()) {
            case PYTHON -> new PythonBuild(tools, form).build(entry, folder);
            case JAVASCRIPT -> new NodeBuild(tools).build(entry, folder);
            case JAVA -> new JavaBuild(tools, limits).build(entry, program.others(), folder);
            case C, CPP -> new NativeBuild(tools, form).build(entry, program.others(), folder);
        };
    }

    /** A command for the shell, in which {@code {}} stands for the file, even if it was put in quotes. */
    public Launch command(String line, String file) {
        String quoted = Matcher.quoteReplacement(Shell.quote(Shell.operand(file)));
        return asItIs(Shell.command(file.isEmpty() ? line : line.replaceAll("'\\{}'|\"\\{}\"|\\{}", quoted)), true);
    }

    /** Whether a file is a script or an executable, whatever its permissions say. */
    public static boolean looksRunnable(Path file) throws IOException {
        if (Shell.IS_WINDOWS) {
            return List.of("exe", "bat", "cmd")
                    .contains(Language.extension(file.getFileName().toString()));
        }
        try (InputStream in = Files.newInputStream(file)) {
            String start = new String(in.readNBytes(4), ISO_8859_1);
            boolean isClass = file.toString().endsWith(".class");
            return file.toString().endsWith(".sh")
                    || (!isClass && MAGIC.stream().anyMatch(start::startsWith));
        }
    }

    private Launch executable(Path file) throws Failure, IOException {
        String name = Text.quote(file.getFileName().toString());
        if (!looksRunnable(file)) {
            throw new Failure(
                    Verdict.NJ,
                    name + " is not a program. The judge takes an executable, or a " + Language.EXTENSIONS
                            + " file; for anything else, use --run.");
        }
        if (!Files.isExecutable(file)) {
            throw new Failure(Verdict.NJ, name + " may not be executed. Allow it with chmod +x.");
        }
        return asItIs(List.of(file.toAbsolutePath().toString()), false);
    }

    private Launch asItIs(List<String> command, boolean inCallersFolder) {
        if (form != Form.FOR_PEOPLE) {
            return new Launch(command, Map.of(), inCallersFolder, false);
        }
        Stream<String> unbuffer = tools.find("stdbuf").stream().flatMap(stdbuf -> Stream.of(stdbuf, "-o0"));
        return new Launch(
                Stream.concat(unbuffer, command.stream()).toList(),
                Map.of("PYTHONUNBUFFERED", "1"),
                inCallersFolder,
                false);
    }
}
