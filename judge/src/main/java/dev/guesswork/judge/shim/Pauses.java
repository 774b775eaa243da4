package dev.guesswork.judge.shim;

import java.time.Duration;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;

/**
 * Stand-ins for the JDK's ways to pause. A pause for effect is skipped, but a timer's is not: it would go off at once.
 * The JDK sees every bad argument, so that it complains in its own words.
 */
public final class Pauses {
    private static final long LONGEST_FOR_EFFECT = 5_000_000_000L;
    private static final long GRACE = 20_000_000;

    private Pauses() {}

    @Replaces("java.lang.Thread")
    public static void sleep(long millis) throws InterruptedException {
        sleep(millis, 0);
    }

    @Replaces("java.lang.Thread")
    public static void sleep(long millis, int nanos) throws InterruptedException {
        if (nanos == 0 && millis <= 0) {
            Thread.sleep(millis);
        } else if (millis < 0 || nanos < 0 || nanos > 999_999) {
            Thread.sleep(millis, nanos);
        } else {
            pause(Math.min(TimeUnit.MILLISECONDS.toNanos(millis), Long.MAX_VALUE - nanos) + nanos);
        }
    }

    @Replaces("java.lang.Thread")
    public static void sleep(Duration length) throws InterruptedException {
        sleep(TimeUnit.NANOSECONDS, TimeUnit.NANOSECONDS.convert(length));
    }

    @Replaces("java.util.concurrent.TimeUnit")
    public static void sleep(TimeUnit unit, long length) throws InterruptedException {
        if (length > 0) {
            pause(unit.toNanos(length));
        }
    }

    /** Another thread could end this wait early, so it is a pause only where there is none. */
    @Replaces("java.lang.Object")
    @SuppressWarnings("WaitNotInLoop") // The loop, if there is one, is the program's.
    public static void wait(Object lock, long millis) throws InterruptedException {
        if (millis > 0 && Thread.holdsLock(lock) && skipsAlone()) {
            sleep(millis);
        } else {
            lock.wait(millis);
        }
    }

    @Replaces("java.util.concurrent.locks.LockSupport")
    public static void parkNanos(long nanos) {
        if (nanos > 0 && skipsAlone()) {
            Run.current().timeline.skip(nanos);
        } else {
            LockSupport.parkNanos(nanos);
        }
    }

    private static boolean skipsAlone() {
        Run run = Run.current();
        return run.skipsPauses && run.threads.isThisOneAlone();
    }

    private static void pause(long nanos) throws InterruptedException {
        Run run = Run.current();
        ProgramThreads threads = run.threads;
        if (!run.skipsPauses) {
            sleepReally(nanos);
        } else if (threads.hasThisOneRead() || threads.isThisOneAlone()) {
            sleepReally(0);
            run.timeline.skip(nanos);
        } else if (threads.isThisOneMain() && !threads.hasAnyRead() && nanos <= LONGEST_FOR_EFFECT) {
            // Main is either greeting the player or timing a game in another thread, which will soon begin to read.
            long grace = Math.min(nanos, GRACE);
            sleepReally(grace);
            if (threads.hasAnyRead()) {
                sleepReally(nanos - grace);
            } else {
                run.timeline.skip(nanos);
            }
        } else {
            sleepReally(nanos);
        }
    }

    /** Even for no time at all, this throws if the thread was interrupted. */
    private static void sleepReally(long nanos) throws InterruptedException {
        Thread.sleep(nanos / 1_000_000 + Long.signum(nanos % 1_000_000));
    }
}
