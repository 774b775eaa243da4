package dev.guesswork.judge;

import dev.guesswork.judge.build.Builder;
import dev.guesswork.judge.build.Program;
import dev.guesswork.judge.build.Shell;
import dev.guesswork.judge.exercise.Cases;
import dev.guesswork.judge.exercise.Exercise;
import dev.guesswork.judge.exercise.Findings;
import dev.guesswork.judge.run.CaseResult;
import dev.guesswork.judge.run.Failure;
import dev.guesswork.judge.run.Folders;
import dev.guesswork.judge.run.Launch;
import dev.guesswork.judge.run.Runner;
import dev.guesswork.judge.run.Verdict;
import dev.guesswork.judge.run.Workspace;
import dev.guesswork.judge.submission.Submission;
import dev.guesswork.judge.text.Text;
import java.io.IOException;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.DoubleConsumer;

/** Assesses submissions one after another. Whatever goes wrong with one becomes its verdict, and stops no other. */
public final class Judge implements AutoCloseable {
    /**
     * What every submission is put through.
     *
     * @param command the shell command that runs a submission, or empty to build each by its language
     * @param arguments the exercise and the flags that a replay must repeat
     */
    public record Setup(
            Exercise exercise, Cases cases, Runner.Settings settings, String command, List<String> arguments) {}

    /** A shell's exit code for a command that does not exist. */
    private static final String NOT_FOUND = "exit code 127";

    private final Setup setup;
    private final Workspace workspace;
    private final Builder builder;

    public Judge(Setup setup) throws IOException {
        this.setup = setup;
        this.workspace = new Workspace();
        this.builder =
                new Builder(workspace, setup.exercise().form(), setup.settings().limits());
    }

    /** After Ctrl-C it throws a CancellationException. */
    public Assessment assess(Submission submission, DoubleConsumer progress) throws IOException {
        Path files = workspace.newFolder();
        Path build = workspace.newFolder();
        String label = submission.label();
        try {
            Program program = submission.stager().stage(files);
            label = submission.inClass() ? files.relativize(program.entry()).toString() : label;
            Launch launch = setup.command().isEmpty()
                    ? builder.build(program, build)
                    : builder.command(
                            setup.command(),
                            submission.argument().isEmpty()
                                    ? ""
                                    : program.entry().toString());
            Runner runner =
                    new Runner(workspace, launch.with(setup.exercise().environment()), setup.settings(), progress);
            Findings findings = setup.exercise().examine(runner, setup.cases().names());
            Optional<CaseResult> failure = findings.firstFailure();
            checkJudged(failure);
            return assessment(
                    submission,
                    label,
                    failure.map(CaseResult::verdict).orElse(Verdict.AC),
                    failure.map(CaseResult::message).orElse(""),
                    findings);
        } catch (Failure failure) {
            return assessment(submission, label, failure.verdict(), failure.getMessage(), Findings.NONE);
        } catch (IOException | InvalidPathException failure) {
            String reason = Text.printable(
                    failure.getClass().equals(IOException.class)
                            ? String.valueOf(failure.getMessage())
                            : failure.toString());
            return assessment(
                    submission, label, Verdict.NJ, "The program could not be read: " + reason + ".", Findings.NONE);
        } finally {
            Folders.delete(files);
            Folders.delete(build);
            workspace.checkRunning();
        }
    }

    @Override
    public void close() {
        workspace.close();
    }

    /** A program that could not be started, or not understood, has not failed. */
    private void checkJudged(Optional<CaseResult> failure) throws Failure {
        if (failure.isPresent() && failure.get().verdict() == Verdict.NJ) {
            throw new Failure(Verdict.NJ, failure.get().message());
        }
        if (failure.isPresent()
                && !setup.command().isEmpty()
                && failure.get().message().contains(NOT_FOUND)) {
            throw new Failure(
                    Verdict.NJ,
                    "The shell could not find the command. "
                            + failure.get().errors().strip());
        }
    }

    private Assessment assessment(
            Submission submission, String label, Verdict verdict, String message, Findings findings) {
        List<String> replay = new ArrayList<>(setup.arguments());
        if (!submission.argument().isEmpty()) {
            replay.add(1, Shell.operand(submission.argument()));
        }
        if (submission.inClass()) {
            replay.addAll(List.of("--student", submission.student()));
        }
        findings.firstFailure().ifPresent(result -> replay.addAll(List.of("--case", result.name())));
        return new Assessment(
                Text.printable(submission.student()),
                Text.printable(label),
                verdict,
                workspace.scrub(message),
                findings.results(),
                setup.cases().names().size(),
                !setup.cases().exhaustive(),
                findings.remarks(),
                "judge " + Shell.join(replay));
    }
}
