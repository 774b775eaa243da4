package dev.guesswork.judge.launch;

import java.time.Duration;

/**
 * The time that counts against a program: its processor time, and the time that it was seen asleep. Waiting for a core
 * is neither, so a busy machine fails nobody.
 */
final class TimeAccount {
    /** A program that gets under this share of a core is stopped all the same, so that every case ends. */
    private static final int LEAST_SHARE = 30;

    private long start;
    private long lastLook;
    private long cpuAtStart;
    private long cpu;
    private long asleep;

    TimeAccount(long now) {
        restart(now);
    }

    void record(Usage usage, long now) {
        if (usage.activity() != Usage.Activity.WORKING) {
            // It may have spent part of the time on a core, which is counted already.
            asleep += Math.max(0, now - lastLook - Math.max(0, usage.cpuNanos() - cpu));
        }
        cpu = Math.max(cpu, usage.cpuNanos());
        lastLook = now;
    }

    void restart(long now) {
        start = now;
        lastLook = start;
        cpuAtStart = cpu;
        asleep = 0;
    }

    boolean isPast(Duration limit) {
        long wall = lastLook - start;
        return Math.max(Math.min(wall, cpu - cpuAtStart + asleep), wall / LEAST_SHARE) > limit.toNanos();
    }

    boolean wasMostlyAsleep() {
        return asleep > cpu - cpuAtStart;
    }
}
