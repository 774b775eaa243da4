package dev.guesswork.judge.exercise;

import dev.guesswork.core.Effort;
import dev.guesswork.core.Range;
import dev.guesswork.judge.build.ProgramKind;
import dev.guesswork.judge.check.QuestionCheck;
import dev.guesswork.judge.launch.Conversation;
import dev.guesswork.judge.play.GuesserCase;
import dev.guesswork.judge.play.QuestionGame;
import dev.guesswork.judge.play.Runner;
import java.util.Map;
import java.util.Optional;

/** The program asks questions, none of which wins, and then answers. */
final class QuestionExercise extends DialogueExercise {
    private final QuestionGame game;

    QuestionExercise(QuestionGame game) {
        this.game = game;
    }

    @Override
    public Terms terms() {
        return new Terms(
                game.site().takesFunctions() ? ProgramKind.FUNCTION : ProgramKind.PLAIN,
                game.range(),
                Map.of("GUESSES", game.limit()));
    }

    @Override
    public Optional<Effort> par() {
        return game.site().comparison().par(game.range().count());
    }

    @Override
    DialogueExercise over(Range range) {
        return new QuestionExercise(new QuestionGame(game.site(), range, game.limit()));
    }

    @Override
    Runner.Checked<GuesserCase> play(GuesserCase secret, Conversation conversation) {
        QuestionGame.Played played = game.play(secret, conversation);
        return checked(secret, played.turns().size(), new QuestionCheck(game).of(played));
    }
}
