package dev.guesswork.judge.launch;

import dev.guesswork.judge.text.Printable;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.concurrent.CancellationException;
import java.util.concurrent.TimeUnit;

/** A run of a program in a process of its own. */
final class ChildProcess implements RunningProgram {
    private final Process process;
    private final ProcessTree tree;
    private final Pipes pipes;
    private final ScratchFolder scratch;
    private final Runnable afterwards;
    private String input = "";

    ChildProcess(Process process, ProcessTree tree, Pipes pipes, ScratchFolder scratch, Runnable afterwards) {
        this.process = process;
        this.tree = tree;
        this.pipes = pipes;
        this.scratch = scratch;
        this.afterwards = afterwards;
    }

    @Override
    public void write(String text) {
        pipes.write(text);
    }

    @Override
    public void closeInput() {
        pipes.closeInput();
    }

    @Override
    public Optional<String> poll(long nanos) {
        return pipes.poll(nanos);
    }

    @Override
    public OptionalInt awaitExit(long nanos) {
        try {
            return process.waitFor(nanos, TimeUnit.NANOSECONDS)
                    ? OptionalInt.of(process.exitValue())
                    : OptionalInt.empty();
        } catch (InterruptedException interrupted) {
            throw new CancellationException();
        }
    }

    @Override
    public Optional<Usage> look() {
        if (!process.isAlive()) {
            // Whatever it left behind may hold the pipe open.
            tree.end();
            pipes.endIfDrained();
            return Optional.empty();
        }
        input = input.isEmpty() ? Proc.link(process.pid() + "/fd/0") : input;
        boolean delivered = pipes.isDelivered();
        return Optional.of(Usage.of(tree.living(), input, () -> delivered && pipes.isDrained()));
    }

    @Override
    public boolean showsWaits() {
        return Proc.SHOWS_WAITS;
    }

    @Override
    public long now() {
        return System.nanoTime();
    }

    @Override
    public String endOfErrors() {
        tree.end();
        return scratch.scrub(Printable.lines(pipes.endOfErrors()));
    }

    @Override
    public void close() {
        tree.end();
        pipes.closeInput();
        afterwards.run();
    }
}
