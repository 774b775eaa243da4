package dev.guesswork.judge.run;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.lang.ProcessBuilder.Redirect;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.DoubleConsumer;
import java.util.stream.IntStream;

/** Plays cases against one built program, each in a fresh process and an empty folder. */
public final class Runner {
    /** The judge's part in a case. It passes the case by returning. Several threads call it at once. */
    public interface Script {
        void play(String caseName, Session session) throws Failure;
    }

    /** How cases are played. With {@code skipsNone}, they go on after three have gone over a limit. */
    public record Settings(Limits limits, int jobs, boolean skipsNone, long seed) {}

    private static final int MOST_OVER_LIMIT = 3;

    private final Workspace workspace;
    private final Launch launch;
    private final Settings settings;
    private final DoubleConsumer progress;

    public Runner(Workspace workspace, Launch launch, Settings settings, DoubleConsumer progress) {
        this.workspace = workspace;
        this.launch = launch;
        this.settings = settings;
        this.progress = progress;
    }

    /**
     * Plays the cases that count, and tries the first failure once more to see whether it repeats. Only the first case
     * and the first failure are sure to keep their transcripts.
     */
    public List<CaseResult> judge(List<String> cases, Script script) {
        List<CaseResult> results =
                playAll(cases, script, settings.skipsNone() ? Integer.MAX_VALUE : MOST_OVER_LIMIT, progress);
        for (int index = 0; index < results.size(); index++) {
            CaseResult first = results.get(index);
            if (!first.passed()) {
                if (play(first.name(), script).verdict() != first.verdict()) {
                    results.set(
                            index,
                            first.withVerdict(
                                    first.verdict(),
                                    first.message()
                                            + " This did not repeat when the case was played again, so it depends on chance or timing."));
                }
                break;
            }
        }
        return results;
    }

    /** Plays cases that only inform the judge. It gives up after the first to go over a limit. */
    public List<CaseResult> probe(List<String> cases, Script script) {
        return playAll(cases, script, 1, done -> {});
    }

    /** Cases start in order, and the list is cut in that order, so the result is the same for any number of jobs. */
    private List<CaseResult> playAll(List<String> cases, Script script, int mostOverLimit, DoubleConsumer onProgress) {
        CaseResult[] results = new CaseResult[cases.size()];
        AtomicInteger next = new AtomicInteger();
        AtomicInteger done = new AtomicInteger();
        AtomicInteger overLimit = new AtomicInteger();
        AtomicInteger firstFailure = new AtomicInteger(cases.size());
        Runnable job = () -> {
            int index;
            while (overLimit.get() < mostOverLimit && (index = next.getAndIncrement()) < cases.size()) {
                CaseResult result = play(cases.get(index), script);
                boolean first = !result.passed() && firstFailure.accumulateAndGet(index, Math::min) == index;
                results[index] = first || index == 0 ? result : result.brief();
                overLimit.addAndGet(result.verdict().isOverLimit() ? 1 : 0);
                onProgress.accept((double) done.incrementAndGet() / cases.size());
            }
        };
        inParallel(job);
        List<CaseResult> counted = new ArrayList<>();
        for (int over = 0; counted.size() < results.length && over < mostOverLimit; ) {
            CaseResult result = results[counted.size()];
            counted.add(result);
            over += result.verdict().isOverLimit() ? 1 : 0;
        }
        return counted;
    }

    private void inParallel(Runnable job) {
        try {
            CompletableFuture.allOf(IntStream.range(0, settings.jobs())
                            .mapToObj(each -> CompletableFuture.runAsync(job, workspace.threads()))
                            .toArray(CompletableFuture<?>[]::new))
                    .join();
        } catch (CompletionException wrapped) {
            throw wrapped.getCause() instanceof RuntimeException cause ? cause : wrapped;
        }
    }

    private CaseResult play(String name, Script script) {
        Path folder;
        try {
            folder = workspace.newFolder();
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
        try (Session session = workspace.start(seeded(name), folder, settings.limits(), Redirect.PIPE)) {
            try {
                script.play(name, session);
                return new CaseResult(name, Verdict.AC, session.guesses(), "", session.transcript(), "");
            } catch (Failure failure) {
                if (failure.verdict() == Verdict.WA) {
                    session.settle();
                }
                return new CaseResult(
                        name,
                        failure.verdict(),
                        session.guesses(),
                        failure.getMessage(),
                        session.transcript(),
                        session.endOfErrors());
            }
        } catch (Failure notStarted) {
            return new CaseResult(name, notStarted.verdict(), 0, notStarted.getMessage(), List.of(), "");
        } finally {
            Folders.delete(folder);
            workspace.checkRunning();
        }
    }

    /** The seed is the same on every replay of a case, and scrambled so that it says nothing of the secret. */
    private Launch seeded(String name) {
        if (!launch.seeded()) {
            return launch;
        }
        long seed = new SplittableRandom(settings.seed() << 32 ^ name.hashCode()).nextLong() >>> 34;
        return launch.with(Map.of("GUESSWORK_SEED", Long.toString(seed)));
    }
}
