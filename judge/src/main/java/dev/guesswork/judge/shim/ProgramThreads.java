package dev.guesswork.judge.shim;

import java.util.Collections;
import java.util.HashSet;
import java.util.Set;
import java.util.concurrent.ForkJoinWorkerThread;

/** Which threads a program has, and which of them read its input. It is made on the main thread. */
final class ProgramThreads {
    private final boolean isWarm;
    private final Thread main = Thread.currentThread();
    private final ThreadGroup group = main.getThreadGroup();
    private final Set<Thread> readers = Collections.synchronizedSet(new HashSet<>());

    /** @param isWarm a program that could start a thread never runs warm */
    ProgramThreads(boolean isWarm) {
        this.isWarm = isWarm;
    }

    void beginRead() {
        readers.add(Thread.currentThread());
    }

    boolean hasThisOneRead() {
        return readers.contains(Thread.currentThread());
    }

    boolean hasAnyRead() {
        return !readers.isEmpty();
    }

    boolean isThisOneMain() {
        return main.equals(Thread.currentThread());
    }

    boolean isThisOneAlone() {
        if (isWarm) {
            return true;
        }
        ThreadGroup system = group.getParent();
        Thread[] all = new Thread[system.activeCount() + 8];
        int count = system.enumerate(all);
        for (int at = 0; at < count; at++) {
            if (!all[at].equals(Thread.currentThread()) && isTheProgramsOwn(all[at])) {
                return false;
            }
        }
        return true;
    }

    /**
     * A pool's workers, which also carry virtual threads, may be in a group of their own. "DestroyJavaVM" is the
     * launcher, waiting for the other threads once main has returned.
     */
    private boolean isTheProgramsOwn(Thread thread) {
        return thread instanceof ForkJoinWorkerThread
                || (group.parentOf(thread.getThreadGroup()) && !thread.getName().equals("DestroyJavaVM"));
    }
}
