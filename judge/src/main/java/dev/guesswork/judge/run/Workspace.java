package dev.guesswork.judge.run;

import java.io.IOException;
import java.lang.ProcessBuilder.Redirect;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.ThreadLocalRandom;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.ReadWriteLock;
import java.util.concurrent.locks.ReentrantReadWriteLock;
import java.util.regex.Pattern;

/** Owns all that a run of the judge leaves on the machine, its processes and its scratch folder, and removes it all. */
public final class Workspace implements AutoCloseable {
    private final Path root;
    private final Set<Child> children = ConcurrentHashMap.newKeySet();
    private final ReadWriteLock starting = new ReentrantReadWriteLock();
    private final CountDownLatch closed = new CountDownLatch(1);
    private final Thread onInterrupt = new Thread(this::interrupt);
    private final ExecutorService threads = Executors.newCachedThreadPool(task -> {
        Thread thread = new Thread(task, "judge");
        thread.setDaemon(true);
        return thread;
    });
    private volatile boolean stopped;

    public Workspace() throws IOException {
        if (Proc.EXISTS && Runtime.version().feature() < 25) {
            // This saves starting a helper program for every case. Java 25 deprecates it, with a warning.
            System.setProperty("jdk.lang.Process.launchMechanism", "VFORK");
        }
        root = Files.createTempDirectory("guesswork-").toRealPath();
        Runtime.getRuntime().addShutdownHook(onInterrupt);
    }

    /** A new, empty folder. */
    public Path newFolder() throws IOException {
        checkRunning();
        return Files.createTempDirectory(root, "");
    }

    /** Starts a program. Closing the session ends it, and all that it started. */
    public Session start(Launch launch, Path folder, Limits limits, Redirect errors) throws Failure {
        ProcessBuilder builder = new ProcessBuilder(launch.command()).redirectError(errors);
        if (!launch.inCallersFolder()) {
            builder.directory(folder.toFile());
        }
        String mark = Long.toHexString(ThreadLocalRandom.current().nextLong() | Long.MIN_VALUE);
        Map<String, String> environment = builder.environment();
        // PYTHONUNBUFFERED would hide a missing flush that fails everywhere else.
        environment.keySet().removeIf(name -> name.startsWith("GUESSWORK_") || name.equals("PYTHONUNBUFFERED"));
        environment.put("PYTHONDONTWRITEBYTECODE", "1");
        environment.put("TMPDIR", folder.toString());
        environment.put("GUESSWORK_RUN", mark);
        environment.putAll(launch.environment());
        starting.readLock().lock();
        try {
            checkRunning();
            Child child = new Child(builder.start(), mark, limits, threads);
            children.add(child);
            return new Session(this, child, limits);
        } catch (IOException failure) {
            String reason = String.valueOf((failure.getCause() == null ? failure : failure.getCause()).getMessage());
            throw new Failure(
                    Verdict.NJ,
                    "The program could not be started (" + scrub(reason)
                            + "). If it is a script, check its first line.");
        } finally {
            starting.readLock().unlock();
        }
    }

    /** Takes scratch folders out of a message, where they mean nothing and differ from run to run. */
    public String scrub(String text) {
        return text.replaceAll(Pattern.quote(root.toString()) + "[/\\\\]\\d+[/\\\\]?", "");
    }

    /** Fails with a CancellationException after Ctrl-C. */
    public void checkRunning() {
        if (stopped) {
            throw new CancellationException();
        }
    }

    @Override
    public void close() {
        stop();
        threads.shutdownNow();
        Folders.delete(root);
        closed.countDown();
        try {
            Runtime.getRuntime().removeShutdownHook(onInterrupt);
        } catch (IllegalStateException shuttingDown) {
            // The hook is running, and waits for us.
        }
    }

    ExecutorService threads() {
        return threads;
    }

    void forget(Child child) {
        children.remove(child);
    }

    private void stop() {
        starting.writeLock().lock();
        try {
            stopped = true;
        } finally {
            starting.writeLock().unlock();
        }
        children.forEach(Child::end);
    }

    /** The judging thread may be writing files, so it gets a moment to notice and to clean up by itself. */
    private void interrupt() {
        stop();
        try {
            closed.await(3, TimeUnit.SECONDS);
        } catch (InterruptedException interrupted) {
            Thread.currentThread().interrupt();
        }
        Folders.delete(root);
    }
}
