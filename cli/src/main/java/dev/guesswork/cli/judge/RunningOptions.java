package dev.guesswork.cli.judge;

import dev.guesswork.cli.terminal.Streams;
import dev.guesswork.judge.Judge;
import dev.guesswork.judge.find.Submission;
import dev.guesswork.judge.launch.Limits;
import dev.guesswork.judge.launch.Sandbox;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;
import picocli.CommandLine.Option;

/** The flags that say how programs are run, and under what limits. */
final class RunningOptions {
    enum Confinement {
        AUTO,
        ON,
        OFF;

        @Override
        public String toString() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    private static final int LONGEST_TIME_LIMIT = 3600;

    @Option(names = "--time-limit", paramLabel = "SECONDS", description = "For a case; in host, for a reply (2).")
    private double seconds = Limits.STANDARD.time().toSeconds();

    @Option(names = "--memory-limit", paramLabel = "MIB", description = "Resident memory, on Linux (1024).")
    private int memory = Limits.STANDARD.memoryMiB();

    @Option(
            names = "--sandbox",
            paramLabel = "WHEN",
            description = "auto (confine a class where that is possible), on or off.")
    private Confinement confinement = Confinement.AUTO;

    @Option(
            names = "--fresh",
            description = "Start a new process for every case. It is slower, and changes no verdict.")
    private boolean fresh;

    @Option(
            names = "--cflags",
            paramLabel = "FLAGS",
            description = "More flags for the C and C++ compiler, with spaces between them.")
    private String cflags = "";

    Limits limits() {
        JudgeOptions.require(
                seconds >= 0.01 && seconds <= LONGEST_TIME_LIMIT,
                "--time-limit",
                seconds,
                "of seconds from 0.01 to " + LONGEST_TIME_LIMIT);
        JudgeOptions.require(memory >= 1, "--memory-limit", memory, "of MiB, 1 or more");
        return new Limits(Duration.ofMillis(Math.round(seconds * 1000)), memory);
    }

    /** {@code command} is that of --run, or empty. */
    Judge.Running running(String command, List<Submission> submissions, Streams streams) {
        Predicate<Submission> wanted = submission ->
                confinement == Confinement.ON || (confinement == Confinement.AUTO && submission.inClass());
        Optional<Sandbox> sandbox =
                submissions.stream().anyMatch(wanted) ? sandbox(command, streams) : Optional.empty();
        List<String> flags = Stream.of(cflags.split("\\s+", -1))
                .filter(flag -> !flag.isEmpty())
                .toList();
        return new Judge.Running(command, flags, fresh, submission -> sandbox.filter(any -> wanted.test(submission)));
    }

    private Optional<Sandbox> sandbox(String command, Streams streams) {
        String why = "The judge cannot know what a --run command needs to see, so it cannot confine one.";
        try {
            if (command.isEmpty()) {
                return Optional.of(Sandbox.find());
            }
        } catch (Sandbox.Unavailable unavailable) {
            why = String.valueOf(unavailable.getMessage());
        }
        if (confinement == Confinement.ON) {
            throw new IllegalArgumentException("--sandbox on cannot be kept. " + why);
        }
        streams.warn("Warning: these programs are not confined, so each can do whatever you can. "
                + "--sandbox off silences this. " + why);
        return Optional.empty();
    }
}
