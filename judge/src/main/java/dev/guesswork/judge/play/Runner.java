package dev.guesswork.judge.play;

import dev.guesswork.judge.launch.Conversation;
import dev.guesswork.judge.launch.Launcher;
import dev.guesswork.judge.result.Case;
import dev.guesswork.judge.result.CaseResult;
import dev.guesswork.judge.result.Check;
import dev.guesswork.judge.result.Rejection;
import dev.guesswork.judge.result.Verdict;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.SplittableRandom;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Executor;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.DoubleConsumer;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/** Plays cases against one program, several at once, with the same results as one at a time. */
public record Runner(Launcher launcher, Settings settings, Executor threads, DoubleConsumer progress) {
    /** How cases are played. With {@code skipsNone}, they go on after three have gone over a limit. */
    public record Settings(int jobs, boolean skipsNone, long seed) {}

    /** The judge's part in a case. Several threads call it at once. */
    public interface Script<C, T> {
        T play(C game, Conversation conversation);
    }

    /** The checks of one case, with whatever the exercise keeps in order to look at all the cases together. */
    public record Checked<K>(K kept, int guesses, List<Check> checks) {}

    public record Judged<K>(K kept, CaseResult result) {}

    private interface Task<T> {
        T run(int index) throws Rejection;
    }

    private static final int MOST_OVER_LIMIT = 3;

    /**
     * Plays the cases that count, and tries the first failure once more to see whether it repeats. Only the first case
     * and the first failure are sure to keep their transcripts, since there may be 100,000 cases.
     */
    public <C extends Case, K> List<Judged<K>> judge(List<C> cases, Script<C, Checked<K>> script) throws Rejection {
        AtomicInteger done = new AtomicInteger();
        AtomicInteger firstFailure = new AtomicInteger(cases.size());
        Task<Judged<K>> task = index -> {
            progress.accept((double) done.getAndIncrement() / cases.size());
            return judge(
                    cases.get(index),
                    script,
                    passed -> (!passed && firstFailure.accumulateAndGet(index, Math::min) == index) || index == 0);
        };
        int mostOverLimit = settings.skipsNone() ? Integer.MAX_VALUE : MOST_OVER_LIMIT;
        List<Judged<K>> results =
                inOrder(cases.size(), task, each -> each.result().verdict().isOverLimit(), mostOverLimit);
        if (firstFailure.get() < results.size()) {
            Judged<K> first = results.get(firstFailure.get());
            if (judge(cases.get(firstFailure.get()), script, passed -> false)
                            .result()
                            .verdict()
                    != first.result().verdict()) {
                String note = "This did not repeat when the case was played again, so it depends on chance or timing.";
                results.set(
                        firstFailure.get(),
                        new Judged<>(first.kept(), first.result().noting(note)));
            }
        }
        return results;
    }

    /** Plays cases that only inform the judge. It gives up after the first that went over a limit. */
    public <C extends Case, T> List<T> probe(List<C> cases, Script<C, T> script, Predicate<T> isOverLimit)
            throws Rejection {
        Task<T> task = index -> {
            try (Conversation conversation = start(cases.get(index))) {
                return script.play(cases.get(index), conversation);
            }
        };
        return inOrder(cases.size(), task, isOverLimit, 1);
    }

    /** {@code isShown} is told whether the case passed, and says whether a report may show its transcript. */
    private <C extends Case, K> Judged<K> judge(C game, Script<C, Checked<K>> script, Predicate<Boolean> isShown)
            throws Rejection {
        try (Conversation conversation = start(game)) {
            Checked<K> checked = script.play(game, conversation);
            CaseResult result = new CaseResult(game, checked.guesses(), checked.checks(), List.of(), "");
            if (isShown.test(result.passed())) {
                if (result.verdict() == Verdict.WA) {
                    conversation.settle();
                }
                String errors = result.passed() ? "" : conversation.endOfErrors();
                result = new CaseResult(game, result.guesses(), result.failed(), conversation.transcript(), errors);
            }
            return new Judged<>(checked.kept(), result);
        }
    }

    /** The seed is the same on every replay of a case, and scrambled so that it says nothing of the secret. */
    private Conversation start(Case game) throws Rejection {
        return launcher.start(
                new SplittableRandom(settings.seed() << 32 ^ game.name().hashCode()).nextLong() >>> 34);
    }

    /** Tasks start in order, and the list is cut in that order, so the result is the same for any number of jobs. */
    private <T> List<T> inOrder(int count, Task<T> task, Predicate<T> isOverLimit, int mostOverLimit) throws Rejection {
        Map<Integer, T> results = new ConcurrentHashMap<>();
        AtomicInteger next = new AtomicInteger();
        AtomicInteger overLimit = new AtomicInteger();
        Runnable job = () -> {
            try {
                for (int index; overLimit.get() < mostOverLimit && (index = next.getAndIncrement()) < count; ) {
                    T result = task.run(index);
                    results.put(index, result);
                    overLimit.addAndGet(isOverLimit.test(result) ? 1 : 0);
                }
            } catch (Rejection rejection) {
                throw new CompletionException(rejection);
            }
        };
        try {
            CompletableFuture.allOf(IntStream.range(0, settings.jobs())
                            .mapToObj(each -> CompletableFuture.runAsync(job, threads))
                            .toArray(CompletableFuture<?>[]::new))
                    .join();
        } catch (CompletionException wrapped) {
            if (wrapped.getCause() instanceof Rejection rejection) {
                throw rejection;
            }
            throw wrapped.getCause() instanceof RuntimeException cause ? cause : wrapped;
        }
        List<T> counted = new ArrayList<>();
        for (int over = 0; counted.size() < count && over < mostOverLimit; ) {
            T result = Objects.requireNonNull(results.get(counted.size()));
            counted.add(result);
            over += isOverLimit.test(result) ? 1 : 0;
        }
        return counted;
    }
}
