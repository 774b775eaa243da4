package dev.guesswork.judge.run;

import dev.guesswork.judge.run.Child.Event;
import dev.guesswork.judge.text.Text;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.function.IntPredicate;

/**
 * The judge's side of a conversation with one run of a program. A read fails with the first thing that goes wrong, and
 * output counts as earlier than the exit that follows it.
 */
public final class Session implements AutoCloseable {
    private static final Duration TIME_TO_SETTLE = Duration.ofMillis(100);

    private final Workspace workspace;
    private final Child child;
    private final Limits limits;
    private final Transcript transcript = new Transcript();
    private boolean inputClosed;
    private boolean ended;
    private int guesses;

    Session(Workspace workspace, Child child, Limits limits) {
        this.workspace = workspace;
        this.child = child;
        this.limits = limits;
    }

    public void send(String line) {
        transcript.add("<", line);
        child.pipes().write(line + "\n");
    }

    public void closeInput() {
        inputClosed = true;
        child.pipes().closeInput();
    }

    /** Notes in the transcript something that the program printed. */
    public void heard(String text) {
        transcript.add(">", text);
    }

    /** Counts a guess, for the report. */
    public void countGuess() {
        guesses++;
    }

    /** The next word, or nothing if the program has ended well without one. */
    public Optional<String> word() throws Failure {
        return next(Session::isSpace);
    }

    /** The next line that is not blank, trimmed, or nothing if the program has ended well without one. */
    public Optional<String> line() throws Failure {
        return next(character -> character == '\n' || character == '\r').map(String::strip);
    }

    /**
     * All that the program prints until it asks for input or ends. The time limit starts afresh, since a program that
     * was written for people may pause at every turn.
     */
    public String speech() throws Failure {
        child.clock().restart();
        Event event = Event.OUTPUT;
        try {
            while (event == Event.OUTPUT) {
                event = child.await(limits.time(), true);
            }
        } finally {
            unread().lines().filter(line -> !line.isBlank()).forEach(this::heard);
        }
        String speech = unread();
        child.unread().setLength(0);
        if (event == Event.OUT_OF_TIME) {
            throw child.clock().wasMostlyAsleep()
                    ? new Failure(
                            Verdict.NJ,
                            "The program paused for more than " + limits.timeInWords()
                                    + " without asking for input. If it sleeps on purpose, raise --time-limit.")
                    : tooSlow(" Look for a loop that never ends.");
        }
        if (event == Event.ENDED) {
            checkExit();
        }
        return speech;
    }

    /** Whether a read has reached the program's end. */
    public boolean hasEnded() {
        return ended;
    }

    /** What has arrived and not been read, such as a word that nothing has ended. */
    public String unread() {
        return Pipes.decode(child.unread().toString());
    }

    /** Gives the program a moment to finish what it is printing, so that reports do not depend on timing. */
    public void settle() {
        child.clock().restart();
        try {
            Event event = Event.OUTPUT;
            while (event == Event.OUTPUT) {
                event = child.await(TIME_TO_SETTLE, true);
            }
        } catch (Failure later) {
            // Something else went wrong first, and that stands.
        }
    }

    int guesses() {
        return guesses;
    }

    List<String> transcript() {
        return transcript.lines();
    }

    /** Ends the program, and returns the last of its standard error. */
    String endOfErrors() {
        child.end();
        return workspace.scrub(Text.printableLines(child.pipes().endOfErrors()));
    }

    @Override
    public void close() {
        child.end();
        child.pipes().closeInput();
        workspace.forget(child);
    }

    private Optional<String> next(IntPredicate isEnd) throws Failure {
        StringBuilder unread = child.unread();
        int length = 0;
        while (true) {
            if (length == 0) {
                int blank = 0;
                while (blank < unread.length() && isSpace(unread.charAt(blank))) {
                    blank++;
                }
                unread.delete(0, blank);
            }
            while (length < unread.length() && !isEnd.test(unread.charAt(length))) {
                length++;
            }
            Event event = length < unread.length() ? Event.OUTPUT : child.await(limits.time(), false);
            if (length > 0
                    && (event == Event.ENDED || (length < unread.length() && isEnd.test(unread.charAt(length))))) {
                String piece = Pipes.decode(unread.substring(0, length));
                unread.delete(0, length);
                return Optional.of(piece.replace("\ufeff", ""));
            }
            if (event == Event.ENDED) {
                checkExit();
                return Optional.empty();
            }
            if (event != Event.OUTPUT) {
                throw stalled(event);
            }
        }
    }

    private void checkExit() throws Failure {
        ended = true;
        if (child.exitCode() != 0) {
            String errors = endOfErrors();
            throw Crash.ranOutOfHeap(errors) ? child.outOfMemory() : Crash.of(child.exitCode(), errors);
        }
    }

    private Failure stalled(Event event) {
        if (inputClosed) {
            return tooSlow(" It had been sent all its input, and should have ended.");
        }
        String cause = child.unread().isEmpty()
                ? " Nothing arrived: either the move was printed but not flushed, or the program reads before it writes."
                : " " + Text.quote(unread()) + " arrived without a newline. End each move with one.";
        if (event == Event.WANTS_INPUT) {
            return new Failure(Verdict.ILE, "The program waits for input while the judge waits for its move." + cause);
        }
        if (!Proc.SHOWS_WAITS) {
            return tooSlow(" It may be waiting for input." + cause);
        }
        return tooSlow(
                child.clock().wasMostlyAsleep()
                        ? " It was asleep for most of that time."
                        : " Look for a loop that never ends.");
    }

    private Failure tooSlow(String advice) {
        return new Failure(Verdict.TLE, "The program took more than " + limits.timeInWords() + "." + advice);
    }

    private static boolean isSpace(int character) {
        return character == ' ' || (character >= '\t' && character <= '\r');
    }
}
