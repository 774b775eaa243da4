package dev.guesswork.judge.run;

import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.concurrent.Executor;
import java.util.concurrent.TimeUnit;

/** A running program under its limits. All waiting for it happens in {@link #await}. */
final class Child {
    /** Why {@link #await} returned. */
    enum Event {
        OUTPUT,
        /** It has exited, and all its output is in. */
        ENDED,
        /** It waits for input, and all its output is in. */
        WANTS_INPUT,
        OUT_OF_TIME
    }

    private static final long LONGEST_GAP_NANOS = 10_000_000;
    private static final long SHORTEST_GAP_NANOS = 200_000;

    /** Where waits cannot be seen, this much silence after output is taken for a wait; before any, far more. */
    private static final Duration QUIET = Duration.ofMillis(100);

    private static final Duration LONG_QUIET = Duration.ofMillis(1500);

    private final Process process;
    private final Family family;
    private final Pipes pipes;
    private final Limits limits;
    private final Clock clock = new Clock();
    private final StringBuilder unread = new StringBuilder();
    private long nextLook = System.nanoTime() + LONGEST_GAP_NANOS;
    private String input = "";
    private int outputBytes;
    private int looksAsking;
    private boolean outputEnded;

    Child(Process process, String mark, Limits limits, Executor threads) {
        this.process = process;
        this.family = new Family(process, mark);
        this.pipes = new Pipes(process, threads);
        this.limits = limits;
    }

    /** Output that nobody has taken yet, a byte to a character. */
    StringBuilder unread() {
        return unread;
    }

    Pipes pipes() {
        return pipes;
    }

    Clock clock() {
        return clock;
    }

    int exitCode() {
        return process.exitValue();
    }

    /**
     * Waits for the next event.
     *
     * @param inputIsDue whether the program is expected to ask for input. If so, that is reported as soon as it seems
     *     so; if not, only once it is certain or the time is up.
     */
    Event await(Duration timeLimit, boolean inputIsDue) throws Failure {
        long since = System.nanoTime();
        looksAsking = 0;
        long gap = inputIsDue ? SHORTEST_GAP_NANOS : LONGEST_GAP_NANOS;
        if (inputIsDue) {
            nextLook = Math.min(nextLook, since + gap);
        }
        while (true) {
            long patience = nextLook - System.nanoTime();
            if (patience > 0) {
                Optional<Event> event = outputEnded ? awaitExit(patience) : receive(patience);
                if (event.isPresent()) {
                    return event.get();
                }
            } else {
                Optional<Event> event = look(timeLimit, inputIsDue, Duration.ofNanos(System.nanoTime() - since));
                gap = Math.min(2 * gap, LONGEST_GAP_NANOS);
                nextLook = System.nanoTime() + gap;
                if (event.isPresent()) {
                    return event.get();
                }
            }
        }
    }

    void end() {
        family.end();
    }

    private Optional<Event> receive(long nanos) throws Failure {
        if (outputBytes > Limits.OUTPUT_BYTES) {
            throw new Failure(
                    Verdict.OLE, "The program printed more than 1 MiB. Look for a loop that prints for ever.");
        }
        Optional<String> piece = pipes.poll(nanos);
        outputEnded = piece.equals(Optional.of(""));
        if (piece.isEmpty() || outputEnded) {
            return Optional.empty();
        }
        unread.append(piece.get(), 0, Math.min(piece.get().length(), Limits.OUTPUT_BYTES - outputBytes));
        outputBytes += piece.get().length();
        return Optional.of(Event.OUTPUT);
    }

    private Optional<Event> awaitExit(long nanos) {
        try {
            return process.waitFor(nanos, TimeUnit.NANOSECONDS) ? Optional.of(Event.ENDED) : Optional.empty();
        } catch (InterruptedException interrupted) {
            throw new CancellationException();
        }
    }

    private Optional<Event> look(Duration timeLimit, boolean inputIsDue, Duration silence) throws Failure {
        if (!process.isAlive()) {
            // Whatever it left behind may hold the pipe open, and one that cannot be found must not hold us up.
            family.end();
            outputEnded |= pipes.isDrained() || silence.compareTo(timeLimit.plus(LONG_QUIET)) > 0;
            return Optional.empty();
        }
        if (input.isEmpty()) {
            input = Proc.link(process.pid() + "/fd/0");
        }
        boolean delivered = pipes.isDelivered();
        Usage usage = Usage.of(family.living(), input);
        clock.record(usage);
        if (usage.memoryKiB() > limits.memoryMiB() * 1024L) {
            throw outOfMemory();
        }
        boolean late = clock.isPast(timeLimit);
        boolean waits;
        if (Proc.SHOWS_WAITS) {
            // Its threads are looked at one after another, so one look can miss a hand-over between them.
            boolean asks = delivered && usage.activity().wantsInput() && (outputEnded || pipes.isDrained());
            looksAsking = asks ? looksAsking + 1 : 0;
            waits = asks && (late || (looksAsking > 1 && (inputIsDue || usage.activity() == Usage.Activity.STUCK)));
        } else {
            waits = inputIsDue && silence.compareTo(unread.isEmpty() ? LONG_QUIET : QUIET) > 0;
        }
        return waits ? Optional.of(Event.WANTS_INPUT) : late ? Optional.of(Event.OUT_OF_TIME) : Optional.empty();
    }

    Failure outOfMemory() {
        return new Failure(Verdict.MLE, "The program used more than " + limits.memoryMiB() + " MiB of memory.");
    }
}
