package dev.guesswork.cli.terminal;

import java.util.function.DoubleConsumer;

/** Shows the share of some work that is done, on standard error: only on a terminal, and only after a second. It goes when the work is done. */
public final class ProgressBar implements DoubleConsumer, AutoCloseable {
    private static final int CELLS = 30;
    private static final long DELAY_NANOS = 1_000_000_000;
    private static final long REDRAW_NANOS = 100_000_000;

    private final Streams streams;
    private final String label;
    private long nextDraw = System.nanoTime() + DELAY_NANOS;
    private boolean drawn;

    public ProgressBar(Streams streams, String label) {
        this.streams = streams;
        this.label = label;
    }

    @Override
    public synchronized void accept(double done) {
        if (System.nanoTime() - nextDraw >= 0 && streams.isScreen("2")) {
            int full = (int) (done * CELLS);
            streams.err()
                    .print("\r" + label + " " + "█".repeat(full) + "░".repeat(CELLS - full) + " " + (int) (done * 100)
                            + "%\033[K");
            nextDraw = System.nanoTime() + REDRAW_NANOS;
            drawn = true;
        }
        if (done >= 1) {
            erase();
        }
    }

    /** Takes the bar off the screen, until the next report. */
    public synchronized void erase() {
        if (drawn) {
            streams.err().print("\r\033[K");
            drawn = false;
        }
    }

    @Override
    public void close() {
        erase();
    }
}
