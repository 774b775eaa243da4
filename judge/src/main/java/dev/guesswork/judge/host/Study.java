package dev.guesswork.judge.host;

import dev.guesswork.core.Range;
import dev.guesswork.judge.run.CaseResult;
import dev.guesswork.judge.run.Failure;
import dev.guesswork.judge.run.Runner;
import dev.guesswork.judge.run.Session;
import dev.guesswork.judge.run.Verdict;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * Finds out a program's {@link Manner} by experiment, with no knowledge of its language. For each likely way past its
 * opening questions, it guesses both ends of the range in a dozen runs, learns the wording, and tries a few games.
 */
final class Study {
    private static final int FIRST_RUNS = 4;
    private static final int RUNS = 12;
    private static final int FAR = 10_000;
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
        for (Experiment experiment : experiments()) {
            Runner.Script script = experiment::run;
            List<CaseResult> first = runner.probe(runs(0, FIRST_RUNS), script);
            alwaysFails &= first.stream().noneMatch(CaseResult::passed);
            if (experiment.answers().isEmpty() && alwaysFails && first.stream().anyMatch(Study::hangs)) {
                break;
            }
            observation = observation.isEmpty() ? experiment.observation() : observation;
            if (experiment.showsADifference()) {
                runner.probe(runs(FIRST_RUNS, RUNS), script);
                Optional<Manner> manner = experiment.manner(RUNS);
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
        new Experiment(List.of(), range.min(), range.max()).run(name, session);
        throw cannotTell();
    }

    /**
     * "1" and "y" serve for a name too, and for "press Enter". The last experiment guesses far outside the range, for a
     * program whose secret is often at one end of it, or beyond.
     */
    private List<Experiment> experiments() {
        String bounds = range.min() + " " + range.max();
        List<Experiment> experiments = new ArrayList<>();
        for (String answers : List.of(
                "",
                "1",
                "y",
                "Y",
                "yes",
                "easy",
                "" + range.max(),
                bounds,
                "2",
                "3",
                "y y",
                "y yes",
                "y 1",
                "y easy",
                "1 1",
                "y " + bounds)) {
            List<String> lines = answers.isEmpty() ? List.of() : List.of(answers.split(" ", -1));
            experiments.add(new Experiment(lines, range.min(), range.max()));
        }
        experiments.add(new Experiment(List.of(), range.min() - FAR, range.max() + FAR));
        return experiments;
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
        return IntStream.range(from, to).mapToObj(run -> "study " + run).toList();
    }
}
