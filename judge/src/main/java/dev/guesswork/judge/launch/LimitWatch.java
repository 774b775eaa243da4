package dev.guesswork.judge.launch;

import java.time.Duration;
import java.util.Optional;

/** Holds a running program to its limits. All waiting for it happens in {@link #await}. */
final class LimitWatch {
    private static final long LONGEST_GAP_NANOS = 10_000_000;
    private static final long SHORTEST_GAP_NANOS = 200_000;
    /** Where waits cannot be seen, this much silence after output is taken for a wait; before any, far more. */
    private static final Duration QUIET = Duration.ofMillis(100);

    private static final Duration LONG_QUIET = Duration.ofMillis(1500);

    private final RunningProgram program;
    private final int memoryMiB;
    private final TimeAccount time;
    private final StringBuilder unread;
    private long nextLook;
    private int outputBytes;
    private int looksAsking;
    private boolean outputEnded;

    /** Output is added to {@code unread}, a byte to a character. */
    LimitWatch(RunningProgram program, int memoryMiB, StringBuilder unread) {
        this.program = program;
        this.memoryMiB = memoryMiB;
        this.unread = unread;
        this.time = new TimeAccount(program.now());
        this.nextLook = program.now() + LONGEST_GAP_NANOS;
    }

    void restartClock() {
        time.restart(program.now());
    }

    /**
     * Waits for more output, and returns nothing; or else returns why none will come. Any exit is {@code FINISHED}.
     *
     * @param inputIsDue whether the program is expected to ask for input. If so, that is reported as soon as it seems
     *     so; if not, only once it is certain or the time is up.
     */
    Optional<Ending.Cause> await(Duration timeLimit, boolean inputIsDue) {
        long since = program.now();
        looksAsking = 0;
        long gap = inputIsDue ? SHORTEST_GAP_NANOS : LONGEST_GAP_NANOS;
        nextLook = Math.min(nextLook, since + gap);
        while (true) {
            long patience = nextLook - program.now();
            if (patience <= 0) {
                Optional<Ending.Cause> cause = look(timeLimit, inputIsDue, Duration.ofNanos(program.now() - since));
                gap = Math.min(2 * gap, LONGEST_GAP_NANOS);
                nextLook = program.now() + gap;
                if (cause.isPresent()) {
                    return cause;
                }
            } else if (outputBytes > Limits.OUTPUT_BYTES) {
                return Optional.of(Ending.Cause.OVER_OUTPUT);
            } else if (outputEnded && program.awaitExit(patience).isPresent()) {
                return Optional.of(Ending.Cause.FINISHED);
            } else if (!outputEnded && receive(patience)) {
                return Optional.empty();
            }
        }
    }

    private boolean receive(long nanos) {
        Optional<String> piece = program.poll(nanos);
        outputEnded = piece.equals(Optional.of(""));
        String text = piece.orElse("");
        unread.append(text, 0, Math.min(text.length(), Limits.OUTPUT_BYTES - outputBytes));
        outputBytes += text.length();
        return !text.isEmpty();
    }

    private Optional<Ending.Cause> look(Duration timeLimit, boolean inputIsDue, Duration silence) {
        Usage usage = program.look().orElse(null);
        if (usage == null) {
            // Something that it left behind, and that cannot be found, may hold the pipe open.
            outputEnded |= silence.compareTo(timeLimit.plus(LONG_QUIET)) > 0;
            return Optional.empty();
        }
        time.record(usage, program.now());
        if (usage.memoryKiB() > memoryMiB * 1024L) {
            return Optional.of(Ending.Cause.OVER_MEMORY);
        }
        boolean late = time.isPast(timeLimit);
        // Its threads are looked at one after another, so one look can miss a hand-over between them.
        looksAsking = usage.activity().wantsInput() ? looksAsking + 1 : 0;
        boolean waits = program.showsWaits()
                ? looksAsking > (late ? 0 : 1) && (late || inputIsDue || usage.activity() == Usage.Activity.STUCK)
                : inputIsDue && silence.compareTo(unread.isEmpty() ? LONG_QUIET : QUIET) > 0;
        if (waits || !late) {
            return waits ? Optional.of(Ending.Cause.WANTS_INPUT) : Optional.empty();
        }
        Ending.Cause asleep = program.showsWaits() ? Ending.Cause.ASLEEP : Ending.Cause.SILENT;
        return Optional.of(time.wasMostlyAsleep() ? asleep : Ending.Cause.BUSY);
    }
}
