package dev.guesswork.judge.play.host;

import dev.guesswork.core.Range;
import dev.guesswork.judge.play.Runner;
import dev.guesswork.judge.result.Rejection;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * Finds out a program's protocol by experiment, with no knowledge of its language. For each likely way past its opening
 * questions, it guesses both ends of the range in a dozen runs, learns the hints, and tries a few games.
 */
public record ProtocolLearner(Runner runner, Range range) {
    /**
     * What the experiments showed.
     *
     * @param protocol the first in which games are won, or else the first in which hints can be told apart
     * @param alwaysFails whether the program left the game whatever was typed
     * @param examples a first reply to a small guess and one to a large guess, or none
     */
    public record Learnt(Optional<HostProtocol> protocol, boolean alwaysFails, List<HostRecord.Exchange> examples) {}

    private static final int FIRST_RUNS = 4;
    private static final int RUNS = 12;
    private static final int FAR = 10_000;
    private static final int TRIAL_GAMES = 3;
    private static final int MOST_PROTOCOLS_TRIED = 3;

    public Learnt learn() throws Rejection {
        List<HostProtocol> plausible = new ArrayList<>();
        List<HostRecord.Exchange> examples = List.of();
        boolean alwaysFails = true;
        for (Experiment experiment : experiments()) {
            List<HostRecord> runs = new ArrayList<>(probe(0, FIRST_RUNS, experiment::run));
            alwaysFails &= runs.stream().noneMatch(run -> run.outcome() == HostRecord.Outcome.UNCLEAR);
            if (experiment.answers().isEmpty() && alwaysFails && runs.stream().anyMatch(HostRecord::isOverLimit)) {
                break;
            }
            examples = examples.size() == 2 ? examples : experiment.examples(runs);
            if (experiment.showsADifference(runs)) {
                runs.addAll(probe(FIRST_RUNS, RUNS, experiment::run));
                Optional<HostProtocol> protocol = experiment.protocol(runs, RUNS);
                if (protocol.isPresent() && winsTrials(protocol.get())) {
                    return new Learnt(protocol, false, List.of());
                }
                protocol.ifPresent(plausible::add);
            }
            if (plausible.size() == MOST_PROTOCOLS_TRIED) {
                break;
            }
        }
        return new Learnt(plausible.stream().findFirst(), alwaysFails, examples.size() == 2 ? examples : List.of());
    }

    /**
     * "1" and "y" serve for a name too, and for "press Enter". The last experiment guesses far outside the range, for a
     * program whose secret is often at one end of it, or beyond.
     */
    private List<Experiment> experiments() {
        String openings = ",1,y,Y,yes,easy,MAX,MIN MAX,2,3,y y,y yes,y 1,y easy,1 1,y MIN MAX";
        List<Experiment> experiments = new ArrayList<>();
        for (String answers : openings.replace("MIN", "" + range.min())
                .replace("MAX", "" + range.max())
                .split(",", -1)) {
            List<String> lines = answers.isEmpty() ? List.of() : List.of(answers.split(" ", -1));
            experiments.add(new Experiment(lines, range.min(), range.max()));
        }
        experiments.add(new Experiment(List.of(), range.min() - FAR, range.max() + FAR));
        return experiments;
    }

    private boolean winsTrials(HostProtocol protocol) throws Rejection {
        List<HostRecord> trials = probe(
                RUNS, RUNS + TRIAL_GAMES, (run, conversation) -> new HostGame(range, protocol, conversation).play());
        return 2
                        * trials.stream()
                                .filter(trial -> trial.outcome() == HostRecord.Outcome.WON)
                                .count()
                > TRIAL_GAMES;
    }

    private List<HostRecord> probe(int from, int until, Runner.Script<HostCase, HostRecord> script) throws Rejection {
        return runner.probe(HostCase.numbered("study", from, until), script, HostRecord::isOverLimit);
    }
}
