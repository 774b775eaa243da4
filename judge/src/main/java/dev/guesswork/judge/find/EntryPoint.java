package dev.guesswork.judge.find;

import dev.guesswork.judge.build.Builder;
import dev.guesswork.judge.build.Language;
import dev.guesswork.judge.build.Languages;
import dev.guesswork.judge.build.Source;
import dev.guesswork.judge.build.Sources;
import dev.guesswork.judge.result.Fault;
import dev.guesswork.judge.result.Rejection;
import dev.guesswork.judge.text.FileNames;
import dev.guesswork.judge.text.Printable;
import dev.guesswork.judge.text.Prose;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.Pattern;

/** Finds the file that starts a student's program. Where the signs run out it asks, rather than mark the wrong file. */
final class EntryPoint {
    private static final int MOST_NAMED = 5;

    private final Path folder;
    private final List<Path> files;
    private final List<Source> sources = new ArrayList<>();
    private final List<Path> runnables = new ArrayList<>();

    /** With {@code anyFile}, the caller has a command for files of any kind. */
    EntryPoint(Path folder, List<Path> files, boolean anyFile) throws IOException {
        this.folder = folder;
        this.files = files;
        for (Path file : files) {
            if (Languages.of(file).isPresent()) {
                sources.add(Source.read(file));
            } else if (anyFile || Builder.looksRunnable(file)) {
                runnables.add(file);
            }
        }
        sources.removeIf(source -> TestFiles.isSurelyOne(relative(source.file()), source.text()));
    }

    /** {@code wanted} is the name given with {@code --main}, if any. Without such a file, the usual signs decide. */
    Sources find(String wanted) throws Rejection {
        List<Source> mains = sources.stream()
                .filter(source -> source.language().isScript() || source.hasMain())
                .toList();
        mains = prefer(mains, source -> isCalled(source.file(), wanted));
        mains = prefer(mains, source -> !TestFiles.isNamedAsOne(relative(source.file())));
        mains = prefer(mains, this::leadsToInput);
        mains = prefer(
                mains,
                source -> !source.language().isScript() || sources.stream().noneMatch(other -> imports(other, source)));
        mains = prefer(mains, Source::hasMain);
        mains = prefer(mains, source -> FileNames.stem(source.name()).equalsIgnoreCase("main"));
        mains = prefer(mains, source -> source.name().equals("Program.cs"));

        List<Path> entries = new ArrayList<>(mains.stream().map(Source::file).toList());
        entries.addAll(runnables.stream()
                .filter(file -> !file.getFileName().toString().matches("(?is).*(\\.md|test.*)"))
                .toList());
        entries = prefer(
                prefer(entries, file -> isCalled(file, wanted)),
                file -> Languages.of(file).isPresent());
        if (entries.size() != 1) {
            throw new Rejection(
                    Fault.Kind.NOTHING_TO_RUN,
                    entries.isEmpty()
                            ? whyNone()
                            : "Several files could be the program: " + names(entries)
                                    + ". Choose one with --main NAME.");
        }
        Path entry = entries.get(0);
        return new Sources(
                entry,
                Optional.of(folder),
                files.stream()
                        .filter(file -> file.equals(entry) || !isTestBeside(entry, file))
                        .toList());
    }

    /** Narrows a choice by a sign, unless that would leave nothing. */
    private static <T> List<T> prefer(List<T> all, Predicate<T> sign) {
        List<T> some = all.stream().filter(sign).toList();
        return some.isEmpty() ? all : some;
    }

    /** Whether a file reads input, or names a file that does, however indirectly. A leftover "Hello" does neither. */
    private boolean leadsToInput(Source main) {
        List<Source> reached = new ArrayList<>(List.of(main));
        for (int next = 0; next < reached.size(); next++) {
            Source user = reached.get(next);
            if (user.language().shows(Language.Sign.READS_INPUT, user.text())) {
                return true;
            }
            sources.stream()
                    .filter(used -> !reached.contains(used) && mentions(user, "", used))
                    .forEach(reached::add);
        }
        return false;
    }

    private static boolean imports(Source user, Source used) {
        return !user.equals(used) && mentions(user, "\\b(import|from|require)\\b.{0,200}?", used);
    }

    private static boolean mentions(Source user, String before, Source used) {
        String name = FileNames.stem(used.name());
        // Two projects each have a main.rs, and the word "main" in one does not mean the other.
        return !user.name().equals(used.name())
                && user.text().contains(name)
                && Pattern.compile("(?U)" + before + "\\b" + Pattern.quote(name) + "\\b")
                        .matcher(user.text())
                        .find();
    }

    /** A whole project may lie in a folder called "test", so only the path from the entry's folder counts. */
    private static boolean isTestBeside(Path entry, Path file) {
        return TestFiles.isNamedAsOne(
                entry.resolveSibling("").relativize(file).toString().replace('\\', '/'));
    }

    private boolean isCalled(Path file, String wanted) {
        String name = file.getFileName().toString();
        return name.equalsIgnoreCase(wanted)
                || FileNames.stem(name).equalsIgnoreCase(wanted)
                || ("/" + relative(file)).endsWith("/" + wanted);
    }

    private String whyNone() {
        if (files.isEmpty()) {
            return "There is nothing to run: no file was handed in.";
        }
        boolean hasSource = files.stream().anyMatch(file -> Languages.of(file).isPresent());
        return "There is nothing to run in " + names(files) + ": "
                + (hasSource
                        ? "no file but a test has a main."
                        : "the judge needs a " + Languages.extensions() + " file.");
    }

    private String names(List<Path> some) {
        return Prose.list(
                some.stream().map(file -> Printable.quote(relative(file))).toList(), "and", MOST_NAMED);
    }

    private String relative(Path file) {
        return folder.relativize(file).toString().replace('\\', '/');
    }
}
