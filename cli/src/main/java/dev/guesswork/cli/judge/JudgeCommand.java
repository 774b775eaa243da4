package dev.guesswork.cli.judge;

import dev.guesswork.cli.options.Choice;
import dev.guesswork.cli.options.RuleOptions;
import dev.guesswork.cli.terminal.ProgressBar;
import dev.guesswork.cli.terminal.Streams;
import dev.guesswork.judge.Judge;
import dev.guesswork.judge.exercise.Cases;
import dev.guesswork.judge.exercise.ClassicExercise;
import dev.guesswork.judge.exercise.Exercise;
import dev.guesswork.judge.exercise.HostExercise;
import dev.guesswork.judge.exercise.RefereeExercise;
import dev.guesswork.judge.exercise.RemaindersExercise;
import dev.guesswork.judge.find.Roster;
import dev.guesswork.judge.find.Submission;
import dev.guesswork.judge.launch.Limits;
import dev.guesswork.judge.play.ClassicProtocol;
import dev.guesswork.judge.play.ReplyWords;
import dev.guesswork.judge.play.Runner;
import dev.guesswork.judge.report.Report;
import dev.guesswork.judge.result.Case;
import dev.guesswork.judge.result.Points;
import dev.guesswork.judge.result.Verdict;
import dev.guesswork.judge.text.Printable;
import dev.guesswork.judge.text.Prose;
import java.io.IOException;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.concurrent.CancellationException;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** Runs people's programs, and says whether they are right. */
@Command(
        description = {
            "Run programs against a game, and say why they fail.",
            "A class's programs are confined where bubblewrap is installed. Any other can do whatever you can."
        },
        abbreviateSynopsis = true,
        footer = "%nExample: guesswork judge classic examples/classic/guesser.py")
public final class JudgeCommand implements Callable<Integer> {
    /** The flags that only choose cases and reports, which a replay sets for itself or does without. */
    private static final Set<String> NOT_REPLAYED =
            Set.of("--format", "--feedback", "--sample", "--case", "--jobs", "--all", "--student");

    private final Streams streams;

    @Spec
    private CommandSpec spec;

    @Parameters(
            index = "0",
            arity = "0..1",
            paramLabel = "EXERCISE",
            description =
                    "classic or remainders (the program guesses), referee (it answers a duel), or host (it thinks of the number).")
    private String name = "";

    @Parameters(
            index = "1..*",
            paramLabel = "PROGRAM",
            description = "A source file, an executable, or a class's folder or zip.")
    private List<String> programs = new ArrayList<>();

    @Option(names = "--run", paramLabel = "COMMAND", description = "Judge a shell command; {} stands for each PROGRAM.")
    private String run = "";

    @Option(names = "--main", paramLabel = "NAME", description = "The file that starts each student's program.")
    private String main = "";

    @Option(names = "--student", paramLabel = "NAME", description = "Judge only this student of a class.")
    private @Nullable String student;

    @Mixin
    private MarkingOptions marking;

    @Mixin
    private RuleOptions rules;

    @Mixin
    private JudgeOptions options;

    @Mixin
    private RunningOptions runningOptions;

    @Mixin
    private ReportOptions reportOptions;

    public JudgeCommand(Streams streams) {
        this.streams = streams;
    }

    private List<Choice<Supplier<Exercise<?>>>> exercises() {
        Optional<ReplyWords> phrases = marking.words();
        return List.of(
                new Choice<>(
                        "classic",
                        List.of("--guesses", "--words"),
                        () -> new ClassicExercise(
                                rules.classic(), new ClassicProtocol(phrases.orElse(ReplyWords.STANDARD)))),
                new Choice<>(
                        "remainders",
                        List.of("--guesses", "--max-divisor"),
                        () -> new RemaindersExercise(rules.remainders())),
                new Choice<>("referee", List.of("--fair"), () -> new RefereeExercise(rules.duel())),
                new Choice<>(
                        "host",
                        List.of("--words", "--guesses", "--answers", "--means"),
                        () -> new HostExercise(marking.assignment(rules.classic()))));
    }

    @Override
    public Integer call() throws IOException {
        return judge(Choice.pick(exercises(), "exercise", name, spec).get());
    }

    private <C extends Case> int judge(Exercise<C> exercise) throws IOException {
        long seed = rules.seed().orElse(0);
        Cases<C> cases = options.cases(exercise, seed);
        Runner.Settings settings = options.settings(seed);
        Points points = marking.pointsFor(exercise);
        Limits limits = runningOptions.limits();
        try (Roster roster = new Roster(main, !run.isEmpty())) {
            List<Submission> submissions = submissions(roster);
            Judge.Running running = runningOptions.running(limits, run, submissions, streams);
            var setup = new Judge.Setup<>(exercise, cases, points, settings, running, replayedArguments());
            List<Report> reports =
                    reportOptions.open(streams, name.toLowerCase(Locale.ROOT), exercise.par(), points, programs);
            Set<Verdict> verdicts = assessAll(setup, submissions, reports);
            verdicts.remove(Verdict.NJ);
            if (verdicts.isEmpty()) {
                streams.warn("No program could be judged. The report says why.");
                return 2;
            }
            return verdicts.equals(Set.of(Verdict.AC)) ? 0 : 1;
        } catch (CancellationException controlC) {
            return 130;
        }
    }

    private Set<Verdict> assessAll(Judge.Setup<?> setup, List<Submission> submissions, List<Report> reports)
            throws IOException {
        Set<Verdict> verdicts = EnumSet.noneOf(Verdict.class);
        try (Judge<?> judge = new Judge<>(setup);
                ProgressBar progress = new ProgressBar(streams, "Judging")) {
            judge.assess(submissions, progress, assessment -> {
                // The bar is kept from drawing while a report is written.
                synchronized (progress) {
                    progress.erase();
                    verdicts.add(assessment.verdict());
                    for (Report report : reports) {
                        report.add(assessment);
                    }
                }
            });
        }
        for (Report report : reports) {
            report.finish();
        }
        return verdicts;
    }

    private List<Submission> submissions(Roster roster) {
        if (programs.isEmpty() && (run.isEmpty() || run.contains("{}"))) {
            throw new IllegalArgumentException(
                    "Name a program to judge, as in: guesswork judge " + name + " program.py");
        }
        if (!programs.isEmpty() && !run.isEmpty() && !run.contains("{}")) {
            throw new IllegalArgumentException("--run " + Printable.quote(run)
                    + " has no {} to stand for the program. Add one, or name no program.");
        }
        if (programs.isEmpty()) {
            roster.addCommand(run);
        }
        programs.forEach(roster::add);
        List<Submission> chosen = roster.submissions().stream()
                .filter(each -> student == null || each.student().equals(student))
                .toList();
        if (chosen.isEmpty()) {
            List<String> names = roster.submissions().stream()
                    .map(each -> Printable.quote(each.student()))
                    .toList();
            throw new IllegalArgumentException("There is no student " + Printable.quote(String.valueOf(student))
                    + ". Choose " + Prose.list(names, "or", 5) + ".");
        }
        return chosen;
    }

    private List<String> replayedArguments() {
        List<String> arguments = new ArrayList<>(List.of(name));
        for (OptionSpec option :
                new LinkedHashSet<>(spec.commandLine().getParseResult().matchedOptions())) {
            if (NOT_REPLAYED.contains(option.longestName())) {
                continue;
            }
            if (option.arity().max() == 0) {
                arguments.add(option.longestName());
            } else {
                option.originalStringValues().forEach(value -> arguments.addAll(List.of(option.longestName(), value)));
            }
        }
        return arguments;
    }
}
