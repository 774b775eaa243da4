package dev.guesswork.judge.launch;

import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.function.BooleanSupplier;

/** What a program's processes are doing at one moment, and what they have used so far. */
public record Usage(Activity activity, long cpuNanos, long memoryKiB) {
    public enum Activity {
        /** On a core, or waiting for a core or a disk. */
        WORKING,
        /** Asleep, or on a system that does not tell. */
        ASLEEP,
        /** Asleep and waiting for input, but another thread may yet wake by itself. */
        READING,
        /** Nothing but input can wake it. */
        STUCK;

        boolean wantsInput() {
            return this == READING || this == STUCK;
        }
    }

    private static final long NANOS_PER_TICK = 10_000_000;

    /** Where {@link Proc#stat} has user and system time, for the process and then for its collected children. */
    private static final int FIRST_TIME = 11;

    private static final int LAST_TIME = 14;

    /** A wait for input counts only if, afterwards, nothing is found to be on its way in either pipe. */
    static Usage of(List<Long> processes, String input, BooleanSupplier pipesAreEmpty) {
        if (!Proc.EXISTS) {
            return new Usage(Activity.ASLEEP, 0, 0);
        }
        long ticks = 0;
        long resident = 0;
        long peak = 0;
        List<String> threads = new ArrayList<>();
        for (long process : processes) {
            List<String> stat = Proc.stat(Long.toString(process));
            for (int field = FIRST_TIME; field <= LAST_TIME && !stat.isEmpty(); field++) {
                ticks += Long.parseLong(stat.get(field));
            }
            String status = Proc.read(process + "/status");
            resident += Proc.field(status, "VmRSS");
            peak = Math.max(peak, Proc.field(status, "VmHWM"));
            Proc.list(process + "/task").forEach(thread -> threads.add(process + "/task/" + thread));
        }
        Activity activity = activity(threads, input);
        boolean premature = activity.wantsInput() && !pipesAreEmpty.getAsBoolean();
        return new Usage(premature ? Activity.ASLEEP : activity, ticks * NANOS_PER_TICK, Math.max(resident, peak));
    }

    private static Activity activity(List<String> threads, String input) {
        if (!threads.stream().allMatch(Proc::isAsleep)) {
            return Activity.WORKING;
        }
        Set<Proc.Wait> waits = EnumSet.noneOf(Proc.Wait.class);
        threads.forEach(thread -> waits.add(Proc.waitOf(thread, input)));
        if (!waits.contains(Proc.Wait.INPUT)) {
            return Activity.ASLEEP;
        }
        return waits.contains(Proc.Wait.OTHER) ? Activity.READING : Activity.STUCK;
    }
}
