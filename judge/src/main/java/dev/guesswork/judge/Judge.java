package dev.guesswork.judge;

import dev.guesswork.judge.build.Builder;
import dev.guesswork.judge.build.Shell;
import dev.guesswork.judge.build.Sources;
import dev.guesswork.judge.build.Toolchain;
import dev.guesswork.judge.exercise.Cases;
import dev.guesswork.judge.exercise.Exercise;
import dev.guesswork.judge.find.Submission;
import dev.guesswork.judge.launch.Cleanup;
import dev.guesswork.judge.launch.Launcher;
import dev.guesswork.judge.launch.Limits;
import dev.guesswork.judge.launch.Processes;
import dev.guesswork.judge.launch.Program;
import dev.guesswork.judge.launch.ScratchFolder;
import dev.guesswork.judge.play.Runner;
import dev.guesswork.judge.result.Assessment;
import dev.guesswork.judge.result.Case;
import dev.guesswork.judge.result.Check;
import dev.guesswork.judge.result.Fault;
import dev.guesswork.judge.result.Rejection;
import dev.guesswork.judge.result.Verdict;
import dev.guesswork.judge.text.Printable;
import java.io.IOException;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.DoubleConsumer;

/** Takes each submission through the steps. Whatever goes wrong with one becomes its verdict, and stops no other. */
public final class Judge<C extends Case> implements AutoCloseable {
    /**
     * What every submission is put through.
     *
     * @param command the shell command that runs a submission, or empty to build each by its language
     * @param arguments the exercise and the flags that a replay must repeat
     */
    public record Setup<C extends Case>(
            Exercise<C> exercise,
            Cases<C> cases,
            Limits limits,
            Runner.Settings settings,
            String command,
            List<String> arguments) {}

    private final Setup<C> setup;
    private final ScratchFolder scratch = new ScratchFolder();
    private final Processes processes = new Processes(scratch);
    private final Cleanup cleanup = new Cleanup(processes, scratch);
    private final Builder builder;

    public Judge(Setup<C> setup) throws IOException {
        this.setup = setup;
        this.builder = new Builder(
                new Toolchain(processes, scratch), setup.exercise().terms().kind(), setup.limits());
    }

    /** After Ctrl-C it throws a CancellationException. */
    public Assessment assess(Submission submission, DoubleConsumer progress) throws IOException {
        processes.checkRunning();
        Path files = scratch.newFolder();
        Path build = scratch.newFolder();
        String label = submission.label();
        Fault obstacle;
        try {
            Sources sources = submission.stager().stage(files);
            label = submission.inClass() ? files.relativize(sources.entry()).toString() : label;
            Program program = setup.command().isEmpty()
                    ? builder.build(sources, build)
                    : builder.command(
                            setup.command(),
                            submission.argument().isEmpty()
                                    ? ""
                                    : sources.entry().toString());
            Launcher launcher =
                    processes.fresh(program.with(setup.exercise().terms().environment()), setup.limits());
            Runner runner = new Runner(launcher, setup.settings(), processes.threads(), progress);
            Exercise.Findings findings =
                    setup.exercise().examine(runner, setup.cases().list());
            // A program that could not be understood has not failed, so none of its cases count.
            obstacle = Check.firstFault(findings.checks())
                    .filter(fault -> fault.verdict() == Verdict.NJ)
                    .orElse(null);
            if (obstacle == null) {
                return assessment(submission, label, findings);
            }
        } catch (Rejection rejection) {
            obstacle = rejection.fault();
        } catch (IOException | InvalidPathException failure) {
            String reason = failure.getClass().equals(IOException.class)
                    ? String.valueOf(failure.getMessage())
                    : failure.toString();
            obstacle =
                    Fault.Kind.NOTHING_TO_RUN.because("The program could not be read: " + Printable.line(reason) + ".");
        } finally {
            ScratchFolder.delete(files);
            ScratchFolder.delete(build);
            processes.checkRunning();
        }
        Check runs = new Check("runs", Optional.of(obstacle.kind().because(scratch.scrub(obstacle.message()))));
        return assessment(submission, label, new Exercise.Findings(List.of(runs), List.of(), List.of()));
    }

    @Override
    public void close() {
        cleanup.close();
    }

    private Assessment assessment(Submission submission, String label, Exercise.Findings findings) {
        List<String> replay = new ArrayList<>(setup.arguments());
        if (!submission.argument().isEmpty()) {
            replay.add(1, Shell.operand(submission.argument()));
        }
        if (submission.inClass()) {
            replay.addAll(List.of("--student", submission.student()));
        }
        findings.cases().stream()
                .filter(result -> !result.passed())
                .limit(1)
                .forEach(first -> replay.addAll(List.of("--case", first.name())));
        return new Assessment(
                Printable.line(submission.student()),
                Printable.line(label),
                findings.checks(),
                findings.cases(),
                setup.cases().list().size(),
                !setup.cases().exhaustive(),
                findings.remarks(),
                "judge " + Shell.join(replay));
    }
}
