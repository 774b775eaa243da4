package dev.guesswork.judge.exercise;

import dev.guesswork.classic.ClassicRules;
import dev.guesswork.core.Range;
import dev.guesswork.internal.Findings;
import dev.guesswork.judge.build.ProgramKind;
import dev.guesswork.judge.launch.Conversation;
import dev.guesswork.judge.play.GuesserCase;
import dev.guesswork.judge.play.QuestionGame;
import dev.guesswork.judge.play.Runner;
import dev.guesswork.judge.play.site.Site;
import dev.guesswork.judge.result.Rejection;
import dev.guesswork.judge.result.Verdict;
import java.util.EnumSet;
import java.util.Optional;

/** Classic in a fixed dialogue: its own, or a website's. */
public abstract class DialogueExercise extends GuesserExercise {
    /** {@code rules} have the range, and the limit if it is not the site's. */
    public static DialogueExercise of(Site site, ClassicRules rules) {
        ClassicRules limited = rules.withGuesses(rules.guesses().orElse(site.limit()));
        return site instanceof Site.Guessing guessing
                ? new ClassicExercise(
                        limited,
                        guessing.words(),
                        guessing.openings(rules.range(), limited.guesses().orElseThrow()))
                : new QuestionExercise(new QuestionGame(
                        (Site.Asking) site, rules.range(), limited.guesses().orElseThrow()));
    }

    abstract Runner.Checked<GuesserCase> play(GuesserCase game, Conversation conversation);

    /** The same dialogue for another range, with no more guesses than best play needs. */
    abstract DialogueExercise over(Range range);

    /** What the program makes of the replies, if that is plainly wrong. */
    Optional<String> misreading(Runner runner) throws Rejection {
        return Optional.empty();
    }

    @Override
    public final Findings examine(Runner runner, Cases<GuesserCase> cases) throws Rejection {
        Findings findings = playAll(runner, cases, this::play);
        // After any other verdict, each trial could take a whole limit.
        boolean isWorthTrials = findings.checks()
                .get(0)
                .fault()
                .filter(fault ->
                        EnumSet.of(Verdict.WA, Verdict.ILE, Verdict.RTE).contains(fault.verdict()))
                .isPresent();
        return isWorthTrials && terms().kind() == ProgramKind.PLAIN
                ? findings.advising(new Misfit(runner, this).advice())
                : findings;
    }
}
