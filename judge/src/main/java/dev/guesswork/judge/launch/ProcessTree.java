package dev.guesswork.judge.launch;

import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.LongStream;

/**
 * A process that the judge started, and all that it started in turn. On Linux that includes orphans, which are known
 * by a mark, unique to this run, that they inherit in their environment.
 */
final class ProcessTree {
    private static final int MOST_IDS_TO_TRY = 500;
    private static final int MOST_ROUNDS = 100;

    private final Process root;
    private final String mark;
    private final Map<Long, ProcessHandle> members = new LinkedHashMap<>();
    private final Set<Long> strangers = new HashSet<>();

    ProcessTree(Process root, String mark) {
        this.root = root;
        this.mark = mark;
        members.put(root.pid(), root.toHandle());
    }

    /** The ids of the members that have not ended. */
    synchronized List<Long> living() {
        if (Proc.EXISTS) {
            for (long id : youngerIds()) {
                if (!members.containsKey(id) && !strangers.contains(id)) {
                    consider(id);
                }
            }
        } else {
            root.descendants().forEach(child -> members.putIfAbsent(child.pid(), child));
        }
        members.values().removeIf(this::hasEnded);
        return List.copyOf(members.keySet());
    }

    /** Ends every member. It looks again after each round, because a member may have started another meanwhile. */
    synchronized void end() {
        for (int round = 0; round < MOST_ROUNDS && !living().isEmpty(); round++) {
            members.values().forEach(ProcessHandle::destroyForcibly);
            LockSupport.parkNanos(200_000L * (round + 1));
        }
    }

    private boolean hasEnded(ProcessHandle member) {
        if (member.pid() == root.pid()) {
            return !root.isAlive();
        }
        // An orphan stays a zombie for ever in a container whose first process collects none.
        return !member.isAlive()
                || (Proc.EXISTS && Proc.read(member.pid() + "/status").contains("\nState:\tZ"));
    }

    private void consider(long id) {
        String status = Proc.read(id + "/status");
        if (status.isEmpty()) {
            return;
        }
        if (Proc.field(status, "Tgid") != id) {
            strangers.add(id); // A thread.
            return;
        }
        String environment = Proc.read(id + "/environ");
        if (environment.contains(mark) || members.containsKey(Proc.field(status, "PPid"))) {
            ProcessHandle.of(id).ifPresent(handle -> members.put(id, handle));
        } else if (!environment.isEmpty()) {
            strangers.add(id);
        }
    }

    /** Ids are given out in order, so there are usually only a few to try between the root's and the latest. */
    private long[] youngerIds() {
        String load = Proc.read("loadavg").strip();
        long latest = load.isEmpty() ? 0 : Long.parseLong(load.substring(load.lastIndexOf(' ') + 1));
        if (latest >= root.pid() && latest - root.pid() <= MOST_IDS_TO_TRY) {
            return LongStream.rangeClosed(root.pid() + 1, latest).toArray();
        }
        return Proc.list("").stream()
                .filter(name -> Character.isDigit(name.charAt(0)))
                .mapToLong(Long::parseLong)
                .toArray();
    }
}
