package dev.guesswork.judge.submission;

import dev.guesswork.judge.build.Builder;
import dev.guesswork.judge.build.Language;
import dev.guesswork.judge.build.Source;
import dev.guesswork.judge.run.Failure;
import dev.guesswork.judge.run.Verdict;
import dev.guesswork.judge.text.Text;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.Pattern;

/** Finds the file that starts a student's program. */
final class EntryPoint {
    private static final Pattern TEST_PATH =
            Pattern.compile("(?s)(.*/)?(tests?/.*|test_[^/]*|[^/]*(_test|\\.test|\\.spec|Tests?)\\.\\w+)");
    private static final Pattern TEST_FRAMEWORK =
            Pattern.compile("(?m)^\\s*(import|from) (static )?(unittest|pytest|org\\.junit)");
    private static final Pattern SCRIPT_MAIN = Pattern.compile("__main__|\\b(def|function) (main|checkio)\\b");
    private static final int MOST_NAMED = 5;

    private EntryPoint() {}

    static boolean isTest(String name, String text) {
        return TEST_PATH.matcher(name).matches() && TEST_FRAMEWORK.matcher(text).find();
    }

    /**
     * Chooses among the files of one submission.
     *
     * @param wanted the name given with {@code --main}, or empty. A student who has no such file is searched as usual.
     * @param anyFile whether the caller has a command for files of any kind
     */
    static Path find(Path folder, List<Path> files, String wanted, boolean anyFile) throws Failure, IOException {
        List<Path> candidates = new ArrayList<>();
        List<Source> sources = new ArrayList<>();
        for (Path file : files) {
            if (Language.of(file).isPresent()) {
                sources.add(Source.read(file));
            } else if (anyFile || Builder.looksRunnable(file)) {
                candidates.add(file);
            }
        }
        List<Source> mains = sources.stream()
                .filter(source -> isScript(source) || source.hasMain())
                .toList();
        List<Path> named = concat(mains, candidates).stream()
                .filter(file -> isCalled(folder, file, wanted))
                .toList();
        if (!named.isEmpty()) {
            mains = mains.stream()
                    .filter(source -> named.contains(source.file()))
                    .toList();
            candidates.retainAll(named);
        }
        // Each clue narrows the choice, unless it would leave nothing: a beginner's only file may be called Test.java.
        mains = prefer(
                mains,
                source -> !TEST_PATH.matcher(relative(folder, source.file())).matches());
        mains = prefer(
                mains, source -> !isScript(source) || sources.stream().noneMatch(other -> imports(other, source)));
        mains = prefer(mains, source -> !source.text().isBlank());
        mains = prefer(
                mains,
                source ->
                        !isScript(source) || SCRIPT_MAIN.matcher(source.text()).find());
        mains = prefer(mains, source -> Language.stem(source.name()).equalsIgnoreCase("main"));
        List<Path> entries = mains.isEmpty()
                ? prefer(candidates, file -> !file.toString().endsWith(".md"))
                : concat(mains, List.of());
        if (entries.size() == 1) {
            return entries.get(0);
        }
        if (entries.size() > 1) {
            throw new Failure(
                    Verdict.NJ,
                    "Several files could be the program: " + names(folder, entries) + ". Choose one with --main NAME.");
        }
        throw new Failure(
                Verdict.NJ,
                files.isEmpty()
                        ? "There is nothing to run: no file was handed in."
                        : "There is nothing to run in " + names(folder, files) + ": "
                                + (sources.isEmpty()
                                        ? "the judge needs a " + Language.EXTENSIONS + " file."
                                        : "no file has a main."));
    }

    private static <T> List<T> prefer(List<T> all, Predicate<T> clue) {
        List<T> some = all.stream().filter(clue).toList();
        return some.isEmpty() ? all : some;
    }

    private static List<Path> concat(List<Source> sources, List<Path> others) {
        List<Path> all = new ArrayList<>(sources.stream().map(Source::file).toList());
        all.addAll(others);
        return all;
    }

    private static boolean isScript(Source source) {
        Optional<Language> language = Language.of(source.file());
        return language.equals(Optional.of(Language.PYTHON)) || language.equals(Optional.of(Language.JAVASCRIPT));
    }

    private static boolean imports(Source user, Source used) {
        String name = Pattern.quote(Language.stem(used.name()));
        return !user.equals(used)
                && Pattern.compile("\\b(import|from|require)\\b[^\\n]{0,200}?\\b" + name + "\\b")
                        .matcher(user.text())
                        .find();
    }

    private static boolean isCalled(Path folder, Path file, String wanted) {
        String name = file.getFileName().toString();
        return name.equalsIgnoreCase(wanted)
                || Language.stem(name).equalsIgnoreCase(wanted)
                || ("/" + relative(folder, file)).endsWith("/" + wanted);
    }

    private static String names(Path folder, List<Path> files) {
        return Text.list(
                files.stream().map(file -> Text.quote(relative(folder, file))).toList(), "and", MOST_NAMED);
    }

    private static String relative(Path folder, Path file) {
        return folder.relativize(file).toString().replace('\\', '/');
    }
}
