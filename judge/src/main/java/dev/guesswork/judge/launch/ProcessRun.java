package dev.guesswork.judge.launch;

import dev.guesswork.judge.text.Printable;
import java.util.Optional;
import java.util.Set;
import java.util.function.BooleanSupplier;

/** A run of a program on the machine: its streams, its processes and its folder. */
abstract class ProcessRun implements RunningProgram {
    final Pipes pipes;
    private final ProcessTree tree;
    private final CaseFolder folder;

    ProcessRun(Pipes pipes, ProcessTree tree, CaseFolder folder) {
        this.pipes = pipes;
        this.tree = tree;
        this.folder = folder;
    }

    /** The processes of the tree that are not the case's to end. */
    abstract Set<Long> spared();

    /** What the case's processes are doing. */
    abstract Usage usage(BooleanSupplier pipesAreEmpty);

    @Override
    public void write(String text) {
        pipes.write(text);
    }

    @Override
    public void closeInput() {
        pipes.closeInput();
    }

    @Override
    public Optional<String> poll(long nanos, boolean inNoHurry) {
        return pipes.poll(nanos, inNoHurry);
    }

    @Override
    public boolean saysItWaits() {
        return pipes.saysItWaits();
    }

    @Override
    public Optional<Usage> look() {
        if (awaitExit(0).isPresent()) {
            // Whatever it left behind may hold the pipe open.
            tree.end(spared());
            pipes.endIfDrained();
            return Optional.empty();
        }
        boolean delivered = pipes.isDelivered();
        return Optional.of(usage(() -> delivered && pipes.isDrained()));
    }

    @Override
    public long bytesInFiles() {
        return folder.bytesAdded();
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
        tree.end(spared());
        return Printable.lines(pipes.endOfErrors());
    }
}
