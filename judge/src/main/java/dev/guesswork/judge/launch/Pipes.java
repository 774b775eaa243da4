package dev.guesswork.judge.launch;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.util.Optional;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.Executor;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;

/** A process's three streams. Other threads do whatever could block, so the judge never waits on a pipe. */
final class Pipes {
    /** No system's pipes hold less, so this much can be written without blocking. */
    private static final int SURELY_FITS = 4000;

    private static final int ERROR_BYTES_KEPT = 2000;
    private static final int CHUNK = 8192;
    private static final ThreadLocal<String> THIS_THREAD = ThreadLocal.withInitial(() -> Proc.link("thread-self"));

    private final Process process;
    private final Executor threads;
    private final BlockingQueue<String> output = new LinkedBlockingQueue<>();
    private final StringBuilder errors = new StringBuilder();
    private final CountDownLatch errorsEnded = new CountDownLatch(1);
    private volatile String reader = "";
    private volatile boolean outputEnded;
    private CompletableFuture<?> writes = CompletableFuture.completedFuture(true);
    private long written;

    Pipes(Process process, Executor threads) {
        this.process = process;
        this.threads = threads;
        threads.execute(this::readOutput);
        threads.execute(this::readErrors);
    }

    /** The next piece of output, a byte to a character, if one comes in time. An empty piece is the end. */
    Optional<String> poll(long nanos) {
        try {
            return Optional.ofNullable(output.poll(nanos, TimeUnit.NANOSECONDS));
        } catch (InterruptedException interrupted) {
            throw new CancellationException();
        }
    }

    /** Whether everything written so far has been polled. Only Linux can be sure of that. */
    boolean isDrained() {
        return (outputEnded || (Proc.SHOWS_WAITS && Proc.isAsleep(reader) && Proc.isReading(reader)))
                && output.isEmpty();
    }

    /** For a program that has exited, whose pipe something else holds open. */
    void endIfDrained() {
        if (isDrained()) {
            output.add("");
        }
    }

    /** Whether all that was sent has reached the pipe. */
    boolean isDelivered() {
        return writes.isDone();
    }

    void write(String text) {
        byte[] bytes = text.getBytes(UTF_8);
        written += bytes.length;
        inOrder(() -> {
            process.getOutputStream().write(bytes);
            process.getOutputStream().flush();
        });
    }

    void closeInput() {
        inOrder(process.getOutputStream()::close);
    }

    /** The last lines on standard error, of a process that has ended. */
    String endOfErrors() {
        try {
            errorsEnded.await(1, TimeUnit.SECONDS);
        } catch (InterruptedException interrupted) {
            throw new CancellationException();
        }
        synchronized (errors) {
            int cut = errors.length() - ERROR_BYTES_KEPT;
            int lineEnd = errors.indexOf("\n", cut);
            int start = cut <= 0 ? 0 : lineEnd < 0 || lineEnd == errors.length() - 1 ? cut : lineEnd + 1;
            return decode(errors.substring(start));
        }
    }

    static String decode(String bytes) {
        return new String(bytes.getBytes(ISO_8859_1), UTF_8);
    }

    private interface Write {
        void run() throws IOException;
    }

    private void inOrder(Write write) {
        Runnable attempt = () -> {
            try {
                write.run();
            } catch (IOException closed) {
                // A program need not read its input. What it prints and how it ends decide the case.
            }
        };
        writes = written <= SURELY_FITS ? writes.thenRun(attempt) : writes.thenRunAsync(attempt, threads);
    }

    private void readOutput() {
        reader = THIS_THREAD.get();
        byte[] buffer = new byte[CHUNK];
        try (InputStream in = process.getInputStream()) {
            int total = 0;
            for (int length = in.read(buffer); length >= 0; length = in.read(buffer)) {
                // Past the limit the case fails, and the rest is dropped so that it takes no memory.
                if (total <= Limits.OUTPUT_BYTES) {
                    total += length;
                    output.add(new String(buffer, 0, length, ISO_8859_1));
                }
            }
        } catch (IOException closed) {
            // The same as the end of the stream.
        }
        output.add("");
        outputEnded = true;
    }

    private void readErrors() {
        byte[] buffer = new byte[CHUNK];
        try (InputStream in = process.getErrorStream()) {
            for (int length = in.read(buffer); length >= 0; length = in.read(buffer)) {
                synchronized (errors) {
                    errors.append(new String(buffer, 0, length, ISO_8859_1));
                    errors.delete(0, Math.max(0, errors.length() - ERROR_BYTES_KEPT - 1));
                }
            }
        } catch (IOException closed) {
            // The same as the end of the stream.
        }
        errorsEnded.countDown();
    }
}
