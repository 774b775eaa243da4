package dev.guesswork.judge.exercise;

import dev.guesswork.core.Position;
import dev.guesswork.judge.check.FailurePattern;
import dev.guesswork.judge.check.GuesserCheck;
import dev.guesswork.judge.launch.Conversation;
import dev.guesswork.judge.play.GuesserCase;
import dev.guesswork.judge.play.GuesserGame;
import dev.guesswork.judge.play.Runner;
import dev.guesswork.judge.result.Check;
import dev.guesswork.judge.result.Points;
import dev.guesswork.judge.result.Rejection;
import java.util.List;

/** An exercise in which the program guesses. Its own lock guards the solver, which serves one thread at a time. */
abstract class GuesserExercise<P extends Position<P, M, R>, M, R> implements Exercise<GuesserCase> {
    private final GuesserCheck<P, M, R> check;

    GuesserExercise(GuesserCheck<P, M, R> check) {
        this.check = check;
    }

    abstract GuesserGame<P, M, R> deal(GuesserCase game);

    @Override
    public final Findings examine(Runner runner, Cases<GuesserCase> chosen) throws Rejection {
        List<GuesserCase> cases = chosen.list();
        List<Runner.Judged<GuesserCase>> judged = runner.judge(cases, this::play);
        List<GuesserCase> failed = judged.stream()
                .filter(each -> !each.result().passed())
                .map(Runner.Judged::kept)
                .toList();
        FailurePattern pattern =
                new FailurePattern(terms().range(), terms().rules().getOrDefault("MAX_DIVISOR", 0));
        return Findings.of(
                judged,
                cases.size(),
                cases.size() == 1 ? List.of() : pattern.remarks(failed, cases.subList(0, judged.size())));
    }

    private Runner.Checked<GuesserCase> play(GuesserCase game, Conversation conversation) {
        GuesserGame<P, M, R> dealt;
        synchronized (this) {
            dealt = deal(game);
        }
        GuesserGame.Played<P, M, R> played = dealt.play(check.protocol(), conversation, this);
        synchronized (this) {
            return new Runner.Checked<>(game, played.guesses(), List.of(new Check(Points.CASES, check.of(played))));
        }
    }
}
