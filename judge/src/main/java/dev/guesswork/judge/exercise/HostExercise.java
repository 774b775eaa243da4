package dev.guesswork.judge.exercise;

import dev.guesswork.core.Range;
import dev.guesswork.judge.build.Language;
import dev.guesswork.judge.build.Languages;
import dev.guesswork.judge.build.ProgramKind;
import dev.guesswork.judge.check.host.DirectionCheck;
import dev.guesswork.judge.check.host.HintsCheck;
import dev.guesswork.judge.check.host.HostCheck;
import dev.guesswork.judge.check.host.RandomCheck;
import dev.guesswork.judge.check.host.RangeCheck;
import dev.guesswork.judge.check.host.RunsCheck;
import dev.guesswork.judge.check.host.WinCheck;
import dev.guesswork.judge.check.host.Wins;
import dev.guesswork.judge.check.host.WordsCheck;
import dev.guesswork.judge.play.ReplyWords;
import dev.guesswork.judge.play.Runner;
import dev.guesswork.judge.play.host.Experiment;
import dev.guesswork.judge.play.host.HostCase;
import dev.guesswork.judge.play.host.HostGame;
import dev.guesswork.judge.play.host.HostProtocol;
import dev.guesswork.judge.play.host.HostRecord;
import dev.guesswork.judge.play.host.ProtocolLearner;
import dev.guesswork.judge.result.CaseResult;
import dev.guesswork.judge.result.Check;
import dev.guesswork.judge.result.Fault;
import dev.guesswork.judge.result.Rejection;
import dev.guesswork.judge.text.Prose;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;

/**
 * The program is the classic game itself, in its own words, and the judge is its player. A case is one game.
 *
 * @param required the words that its replies must contain, if any
 */
public record HostExercise(Range range, Optional<ReplyWords> required) implements Exercise<HostCase> {
    private static final int GAMES = 200;
    /** In a smaller range, a guess at one end wins too often to show how hints are worded. */
    private static final int FEWEST_NUMBERS = 10;

    private static final Duration PAST_A_SECOND = Duration.ofMillis(1050);

    public HostExercise {
        if (range.count() < FEWEST_NUMBERS) {
            throw new IllegalArgumentException("The range " + range + " is too small for host. The limit is "
                    + FEWEST_NUMBERS + " numbers or more.");
        }
    }

    @Override
    public Terms terms() {
        return new Terms(ProgramKind.FOR_PEOPLE, range, Map.of());
    }

    @Override
    public Cases<HostCase> cases(OptionalInt sample, long seed) {
        return new Cases<>(HostCase.numbered("", 1, sample.orElse(GAMES) + 1), false);
    }

    @Override
    public HostCase caseNamed(String name) {
        return new HostCase(
                "",
                CaseName.numbers(name, "(?![-0])N", "a game's number, such as 1", any -> true)
                        .get(0));
    }

    @Override
    public Findings examine(Runner runner, List<HostCase> cases) throws Rejection {
        ProtocolLearner.Learnt learnt = new ProtocolLearner(runner, range).learn();
        if (learnt.protocol().isPresent()) {
            return play(runner, cases, learnt.protocol().get());
        }
        Rejection unknown = new Rejection(Fault.Kind.CANNOT_TELL, HintsCheck.notLearnt(learnt.examples()));
        if (!learnt.alwaysFails()) {
            throw unknown;
        }
        RunsCheck runs = new RunsCheck();
        Experiment attempt = new Experiment(List.of(), range.min(), range.max());
        List<CaseResult> results = results(runner.judge(cases, (game, conversation) -> {
            Fault fault = runs.in(attempt.run(game, conversation)).orElse(unknown.fault());
            return new Runner.Checked<>(game, 0, List.of(new Check(runs.name(), Optional.of(fault))));
        }));
        if (Languages.anyShows(Language.Sign.LACKS_SOMETHING, results.get(0).errors())) {
            throw new Rejection(
                    Fault.Kind.MACHINE_LACKS,
                    results.get(0).message() + " It needs a library, a file or a window that the judge does not have.");
        }
        return new Findings(Check.over(List.of(), results), results, List.of());
    }

    /** Of two faults in one game, that of the earlier check is reported. */
    private List<HostCheck> checks(HostProtocol protocol) {
        List<HostCheck> checks =
                new ArrayList<>(required.stream().map(WordsCheck::new).toList());
        checks.addAll(List.of(new RunsCheck(), new HintsCheck(range), new RangeCheck(range)));
        if (required.isEmpty()) {
            checks.add(new DirectionCheck(range, protocol.hints()));
        }
        checks.addAll(List.of(new WinCheck(range), new RandomCheck(protocol.answers())));
        return checks;
    }

    private Findings play(Runner runner, List<HostCase> cases, HostProtocol protocol) throws Rejection {
        List<HostCheck> checks = checks(protocol);
        Runner.Script<HostCase, HostRecord> player =
                (game, conversation) -> new HostGame(range, protocol, conversation).play();
        List<Runner.Judged<Optional<Wins.Win>>> judged = runner.judge(cases, (game, conversation) -> {
            HostRecord played = player.play(game, conversation);
            List<Check> made = checks.stream()
                    .map(check -> new Check(check.name(), check.in(played)))
                    .toList();
            return new Runner.Checked<>(Wins.Win.in(played), played.guesses(), made);
        });
        long failed = judged.stream().filter(each -> !each.result().passed()).count();
        List<Wins.Win> won =
                judged.stream().flatMap(each -> each.kept().stream()).toList();
        Wins wins = withLaterGames(new Wins(won, judged.size(), failed == 0), runner, player);
        List<Check> overall = checks.stream()
                .map(check -> new Check(check.name(), check.overall(wins)))
                .toList();
        String rarity = "This went wrong in " + failed + " of " + Prose.count(judged.size(), "game") + ". "
                + new RangeCheck(range).chance(judged.size());
        List<CaseResult> results = results(judged).stream()
                .map(result -> (2 * failed < judged.size() ? result.noting(rarity) : result).behind(overall))
                .toList();
        boolean passed = results.stream().allMatch(CaseResult::passed);
        return new Findings(
                Check.over(checks.stream().map(HostCheck::name).toList(), results),
                results,
                passed
                        ? checks.stream()
                                .flatMap(check -> check.remarks(wins).stream())
                                .toList()
                        : List.of());
    }

    /**
     * Plays on until one secret every time is under a one-in-a-million chance. The games are over a second apart, since
     * a seed from the clock changes no faster.
     */
    private Wins withLaterGames(Wins first, Runner runner, Runner.Script<HostCase, HostRecord> player)
            throws Rejection {
        Wins wins = first;
        for (int extra = 0;
                wins.haveOneSecret() && extra <= Math.ceil(6 / Math.log10((double) range.count()));
                extra++) {
            runner.launcher().pause(extra == 0 ? Duration.ZERO : PAST_A_SECOND);
            HostRecord game = runner.fresh().play(new HostCase("later", extra), player);
            wins = Wins.Win.in(game).map(wins::plus).orElse(wins);
        }
        return wins;
    }

    private static List<CaseResult> results(List<? extends Runner.Judged<?>> judged) {
        return judged.stream().map(Runner.Judged::result).toList();
    }
}
