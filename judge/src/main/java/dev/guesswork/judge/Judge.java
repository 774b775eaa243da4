package dev.guesswork.judge;

import dev.guesswork.judge.build.Builder;
import dev.guesswork.judge.build.Shell;
import dev.guesswork.judge.build.Sources;
import dev.guesswork.judge.build.Toolchain;
import dev.guesswork.judge.exercise.Cases;
import dev.guesswork.judge.exercise.Exercise;
import dev.guesswork.judge.find.DataFiles;
import dev.guesswork.judge.find.Submission;
import dev.guesswork.judge.launch.Cleanup;
import dev.guesswork.judge.launch.Launcher;
import dev.guesswork.judge.launch.Limits;
import dev.guesswork.judge.launch.Placement;
import dev.guesswork.judge.launch.Processes;
import dev.guesswork.judge.launch.Program;
import dev.guesswork.judge.launch.Sandbox;
import dev.guesswork.judge.launch.ScratchFolder;
import dev.guesswork.judge.play.Jobs;
import dev.guesswork.judge.play.Runner;
import dev.guesswork.judge.result.Assessment;
import dev.guesswork.judge.result.Case;
import dev.guesswork.judge.result.Check;
import dev.guesswork.judge.result.Fault;
import dev.guesswork.judge.result.Points;
import dev.guesswork.judge.result.Rejection;
import dev.guesswork.judge.result.Verdict;
import dev.guesswork.judge.result.Work;
import dev.guesswork.judge.text.Printable;
import java.io.IOException;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.function.Consumer;
import java.util.function.DoubleConsumer;
import java.util.function.Function;

/** Takes each submission through the steps. Whatever goes wrong with one becomes its verdict, and stops no other. */
public final class Judge<C extends Case> implements AutoCloseable {
    /**
     * What every submission is put through.
     *
     * @param arguments the exercise and the flags that a replay must repeat
     */
    public record Setup<C extends Case>(
            Exercise<C> exercise,
            Cases<C> cases,
            Points points,
            Runner.Settings settings,
            Limits limits,
            List<String> arguments) {}

    /**
     * How programs are run.
     *
     * @param command the shell command that runs a submission, or empty to build each by its language
     * @param fresh whether every case needs a fresh process
     * @param sandbox where a submission is confined, if it is
     */
    public record Running(String command, boolean fresh, Function<Submission, Optional<Sandbox>> sandbox) {}

    /** How many results may wait behind a slow student, for each job. */
    private static final int LOOK_AHEAD = 20;

    private final Setup<C> setup;
    private final Running running;
    private final Processes processes = new Processes(new ScratchFolder());
    private final Cleanup cleanup = new Cleanup(processes);
    private final Toolchain tools = new Toolchain(processes);

    public Judge(Setup<C> setup, Running running) {
        this.setup = setup;
        this.running = running;
    }

    /**
     * Marks several students at once, and gives their results in order. After Ctrl-C it gives those that are finished,
     * and returns.
     */
    public void assess(List<Submission> submissions, DoubleConsumer progress, Consumer<Assessment> listener) {
        int atOnce = Math.min(setup.settings().jobs(), submissions.size());
        Runner.Settings each = new Runner.Settings(
                setup.settings().jobs() / atOnce,
                setup.settings().skipsNone(),
                setup.settings().seed());
        double[] shares = new double[submissions.size()];
        try (Jobs<Assessment> jobs =
                new Jobs<>(submissions.size(), atOnce, LOOK_AHEAD * atOnce, processes.threads(), index -> {
                    Assessment assessment = assess(submissions.get(index), each, done -> {
                        shares[index] = done;
                        progress.accept(Arrays.stream(shares).average().orElse(0));
                    });
                    if (assessment.verdict() != Verdict.AC && submissions.size() > 1) {
                        processes.confirmRunning();
                    }
                    shares[index] = 1;
                    return assessment;
                })) {
            try {
                for (int index = 0; index < submissions.size(); index++) {
                    listener.accept(jobs.next());
                }
            } catch (CancellationException controlC) {
                jobs.finished().forEach(listener);
            }
        } catch (Rejection noScratch) {
            throw new IllegalArgumentException(noScratch.getMessage(), noScratch);
        }
    }

    @Override
    public void close() {
        cleanup.close();
    }

    private Assessment assess(Submission submission, Runner.Settings settings, DoubleConsumer progress)
            throws Rejection {
        Optional<Sandbox> sandbox = running.sandbox().apply(submission);
        Path files = processes.newFolder();
        Path build = processes.newFolder();
        String label = submission.label();
        List<Work.Listing> listings = List.of();
        List<String> remarks = new ArrayList<>();
        boolean mayLackFiles = false;
        Exercise.Findings findings;
        try {
            Submission.Staged staged = submission.stager().stage(files, remarks::add);
            Sources sources = staged.sources();
            mayLackFiles = staged.mayLackFiles();
            listings = sources.listings();
            label = submission.inClass() ? files.relativize(sources.entry()).toString() : label;
            Builder builder = new Builder(tools, setup.exercise().terms().kind(), setup.limits(), sandbox);
            Program program = running.command().isEmpty()
                    ? builder.build(sources, build)
                    : builder.command(
                            running.command(),
                            submission.argument().isEmpty()
                                    ? ""
                                    : sources.entry().toString());
            DataFiles data = DataFiles.of(sources);
            remarks.addAll(data.remarks());
            Placement place = new Placement(processes, sandbox, setup.limits(), data.copies());
            try (Launcher launcher =
                    place.launcher(program.with(setup.exercise().terms().environment()), running.fresh())) {
                Runner runner = new Runner(launcher, settings, processes.threads(), progress);
                findings = setup.exercise().examine(runner, setup.cases());
            }
        } catch (Rejection rejection) {
            findings = rejected(rejection.fault());
        } catch (IOException failure) {
            findings = unreadable(Printable.reason(failure));
        } catch (InvalidPathException failure) {
            findings = unreadable(Printable.line(failure.getReason()));
        } finally {
            ScratchFolder.delete(files);
            ScratchFolder.delete(build);
            processes.checkRunning();
        }
        if (mayLackFiles && findings.showsNoWorkingProgram()) {
            findings = rejected(Fault.Kind.CANNOT_TELL
                    .because("It failed, but a file that was left out may be a part of it.")
                    .noting(findings.checks().get(0).message()));
        }
        // A program that could not be understood has not failed, so none of its cases count.
        if (Check.deciding(findings.checks())
                .filter(check -> check.status() == Check.Status.UNKNOWN)
                .isPresent()) {
            findings = new Exercise.Findings(findings.checks(), List.of(), findings.total(), List.of());
        }
        return assessment(
                submission, new Work(Printable.line(label), listings, remarks), sandbox.isPresent(), findings);
    }

    private Exercise.Findings unreadable(String reason) {
        return rejected(Fault.Kind.NOTHING_TO_RUN.because("The program could not be read: " + reason + "."));
    }

    private Exercise.Findings rejected(Fault fault) {
        Check obstacle = new Check(
                "",
                Optional.of(
                        new Fault(fault.kind(), processes.scratch().scrub(fault.forStudent()), fault.forTeacher())));
        return new Exercise.Findings(
                obstacle.blocking(setup.points().names()),
                List.of(),
                setup.cases().list().size(),
                List.of());
    }

    private Assessment assessment(Submission submission, Work work, boolean sandboxed, Exercise.Findings findings) {
        List<String> replay = new ArrayList<>(setup.arguments());
        if (!submission.argument().isEmpty()) {
            replay.add(1, Shell.operand(submission.argument()));
        }
        if (submission.inClass()) {
            replay.addAll(List.of("--student", submission.student()));
        }
        return new Assessment(
                submission.owner().printable(),
                work,
                findings.checks(),
                setup.points(),
                findings.cases(),
                findings.total(),
                !setup.cases().exhaustive(),
                sandboxed,
                findings.remarks(),
                "judge " + Shell.join(replay));
    }
}
