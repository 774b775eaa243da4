package dev.guesswork.judge.launch;

import dev.guesswork.judge.result.Fault;
import dev.guesswork.judge.result.Rejection;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.lang.ProcessBuilder.Redirect;
import java.nio.file.Path;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.ThreadLocalRandom;
import java.util.concurrent.locks.ReadWriteLock;
import java.util.concurrent.locks.ReentrantReadWriteLock;

/** Starts every process of a run of the judge, so that it can end them all. */
public final class Processes {
    private final ScratchFolder scratch;
    private final Set<ProcessTree> living = ConcurrentHashMap.newKeySet();
    private final ReadWriteLock starting = new ReentrantReadWriteLock();
    private final ExecutorService threads = Executors.newCachedThreadPool(task -> {
        Thread thread = new Thread(task, "judge");
        thread.setDaemon(true);
        return thread;
    });
    private volatile boolean stopped;

    public Processes(ScratchFolder scratch) {
        this.scratch = scratch;
        if (Proc.EXISTS && Runtime.version().feature() < 25) {
            // This saves starting a helper program for every case. Java 25 deprecates it, with a warning.
            System.setProperty("jdk.lang.Process.launchMechanism", "VFORK");
        }
    }

    /** Runs each case in a fresh process and an empty folder. */
    public Launcher fresh(Program program, Limits limits) {
        return seed -> {
            try {
                Path folder = scratch.newFolder();
                Program seeded = program.withSeed(seed);
                return start(seeded, folder, limits, Redirect.PIPE, () -> ScratchFolder.delete(folder));
            } catch (IOException failure) {
                checkRunning();
                throw new UncheckedIOException(failure);
            }
        };
    }

    /** Starts a program. Closing the conversation ends it and all that it started, and then runs {@code afterwards}. */
    public Conversation start(Program program, Path folder, Limits limits, Redirect errors, Runnable afterwards)
            throws Rejection {
        ProcessBuilder builder = new ProcessBuilder(program.command()).redirectError(errors);
        builder.directory(program.viaShell() ? null : folder.toFile());
        String mark = Long.toHexString(ThreadLocalRandom.current().nextLong() | Long.MIN_VALUE);
        Map<String, String> environment = builder.environment();
        // PYTHONUNBUFFERED would hide a missing flush that fails everywhere else.
        environment.keySet().removeIf(name -> name.startsWith("GUESSWORK_") || name.equals("PYTHONUNBUFFERED"));
        environment.putAll(Map.of("PYTHONDONTWRITEBYTECODE", "1", "TMPDIR", folder.toString(), "GUESSWORK_RUN", mark));
        environment.putAll(program.environment());
        starting.readLock().lock();
        try {
            checkRunning();
            Process process = builder.start();
            ProcessTree tree = new ProcessTree(process, mark);
            living.add(tree);
            Runnable forget = () -> {
                living.remove(tree);
                afterwards.run();
                checkRunning();
            };
            return new Conversation(
                    new ChildProcess(process, tree, new Pipes(process, threads), scratch, forget), program, limits);
        } catch (IOException failure) {
            String reason = String.valueOf((failure.getCause() == null ? failure : failure.getCause()).getMessage());
            throw new Rejection(
                    Fault.Kind.NOTHING_TO_RUN,
                    "The program could not be started (" + reason + "). If it is a script, check its first line.");
        } finally {
            starting.readLock().unlock();
        }
    }

    /** The threads that wait on processes. */
    public ExecutorService threads() {
        return threads;
    }

    /** Fails with a CancellationException after {@link #stop}. */
    public void checkRunning() {
        if (stopped) {
            throw new CancellationException();
        }
    }

    /** Ends every process, and starts no more. */
    public void stop() {
        starting.writeLock().lock();
        try {
            stopped = true;
        } finally {
            starting.writeLock().unlock();
        }
        living.forEach(ProcessTree::end);
    }
}
