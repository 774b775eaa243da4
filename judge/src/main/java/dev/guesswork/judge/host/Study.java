package dev.guesswork.judge.host;

import dev.guesswork.core.Range;
import dev.guesswork.judge.run.CaseResult;
import dev.guesswork.judge.run.Failure;
import dev.guesswork.judge.run.Runner;
import dev.guesswork.judge.run.Session;
import dev.guesswork.judge.run.Verdict;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Finds out a program's {@link Manner} by experiment, with no knowledge of its language. For each likely way past its
 * opening questions, it guesses both ends of the range in a dozen runs, learns the wording, and tries a few games.
 */
final class Study {
    private static final int FIRST_RUNS = 4;
    private static final int RUNS = 12;
    private static final int TRIAL_GAMES = 3;
    private static final int MOST_MANNERS_TRIED = 3;

    private final Runner runner;
    private final Range range;
    private boolean alwaysFails = true;
    private String observation = "";

    Study(Runner runner, Range range) {
        this.runner = runner;
        this.range = range;
    }

    /**
     * The first manner in which games are won, or else the first in which hints can be told apart. It is empty if the
     * program fails whatever is typed.
     */
    Optional<Manner> manner() throws Failure {
        List<Manner> plausible = new ArrayList<>();
        for (List<String> answers : likelyAnswers()) {
            Map<String, List<Speech>> replies = new ConcurrentHashMap<>();
            List<CaseResult> first =
                    runner.probe(runs(0, FIRST_RUNS), (run, session) -> guessEnds(run, session, answers, replies));
            alwaysFails &= first.stream().noneMatch(CaseResult::passed);
            if (answers.isEmpty() && alwaysFails && first.stream().anyMatch(Study::hangs)) {
                break;
            }
            if (observation.isEmpty()
                    && !reply(replies, 0, 0).isEmpty()
                    && !reply(replies, 1, 0).isEmpty()) {
                observation = " It answered " + range.min() + " with "
                        + reply(replies, 0, 0).get(0).quoted() + " and " + range.max() + " with "
                        + reply(replies, 1, 0).get(0).quoted() + ".";
            }
            if (replies.values().stream()
                            .flatMap(run -> run.stream().limit(1))
                            .map(Speech::lines)
                            .distinct()
                            .count()
                    > 1) {
                runner.probe(runs(FIRST_RUNS, RUNS), (run, session) -> guessEnds(run, session, answers, replies));
                Optional<Manner> manner = learn(replies).map(wording -> new Manner(answers, wording));
                if (manner.isPresent() && winsTrials(manner.get())) {
                    return manner;
                }
                manner.ifPresent(plausible::add);
            }
            if (plausible.size() == MOST_MANNERS_TRIED) {
                break;
            }
        }
        if (plausible.isEmpty() && !alwaysFails) {
            throw cannotTell();
        }
        return plausible.stream().findFirst();
    }

    /** A case for a program that has no manner: it shows the failure. */
    void showFailure(String name, Session session) throws Failure {
        guessEnds(name, session, List.of(), new ConcurrentHashMap<>());
        throw cannotTell();
    }

    /** "1" and "y" serve for a name too, and for "press Enter". */
    private List<List<String>> likelyAnswers() {
        String min = Long.toString(range.min());
        String max = Long.toString(range.max());
        return Stream.of(
                        "",
                        "1",
                        "y",
                        "yes",
                        "easy",
                        max,
                        min + " " + max,
                        "2",
                        "3",
                        "y y",
                        "y yes",
                        "y 1",
                        "y easy",
                        "1 1")
                .map(answers -> answers.isEmpty() ? List.<String>of() : List.of(answers.split(" ", -1)))
                .toList();
    }

    /** Even runs guess the smallest number first and odd runs the largest, so that no turn's own words become marks. */
    private void guessEnds(String run, Session session, List<String> answers, Map<String, List<Speech>> replies)
            throws Failure {
        boolean even = run.charAt(run.length() - 1) % 2 == 0;
        Guest guest = Guest.seated(session, answers);
        Speech first = guest.guess(even ? range.min() : range.max());
        replies.put(run, List.of(first));
        if (!first.ended()) {
            replies.put(run, List.of(first, guest.guess(even ? range.max() : range.min())));
        }
    }

    private static Optional<Wording> learn(Map<String, List<Speech>> replies) {
        List<Speech> toMin = new ArrayList<>(reply(replies, 0, 0));
        List<Speech> toMax = new ArrayList<>(reply(replies, 1, 0));
        toMin.addAll(reply(replies, 1, 1));
        toMax.addAll(reply(replies, 0, 1));
        boolean answersTwice = replies.values().stream().anyMatch(run -> run.size() == 2);
        return Wording.learn(toMin, toMax, answersTwice ? RUNS : RUNS / 2);
    }

    /** The replies on one turn of the even or the odd runs. */
    private static List<Speech> reply(Map<String, List<Speech>> replies, int parity, int turn) {
        return IntStream.iterate(parity, run -> run < RUNS, run -> run + 2)
                .mapToObj(run -> replies.getOrDefault(name(run), List.of()))
                .filter(run -> run.size() > turn)
                .map(run -> run.get(turn))
                .toList();
    }

    private boolean winsTrials(Manner manner) {
        List<CaseResult> trials = runner.probe(
                runs(RUNS, RUNS + TRIAL_GAMES),
                (run, session) -> new HostGame(range, manner, Optional.empty(), session).play());
        return 2 * trials.stream().filter(CaseResult::passed).count() > TRIAL_GAMES;
    }

    private Failure cannotTell() {
        return new Failure(
                Verdict.NJ,
                "The judge could not learn how this program says \"higher\" and \"lower\"." + observation
                        + " It may give no such hints, vary their wording, or ask a question that the judge cannot answer. Play it by hand.");
    }

    private static boolean hangs(CaseResult result) {
        return result.verdict().isOverLimit() || result.verdict() == Verdict.NJ;
    }

    private static List<String> runs(int from, int to) {
        return IntStream.range(from, to).mapToObj(Study::name).toList();
    }

    private static String name(int run) {
        return "study " + run;
    }
}
