package dev.guesswork.cli.play;

import dev.guesswork.cli.options.Choice;
import dev.guesswork.cli.terminal.Colour;
import dev.guesswork.cli.terminal.Prompter;
import dev.guesswork.cli.terminal.Streams;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.function.Function;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** Plays one game after another until the player leaves. */
@Command(
        description = {"Play in the terminal.", "Type hint or ? for a best move, and quit to leave."},
        abbreviateSynopsis = true,
        footer = "%nExample: guesswork play remainders --coach")
public final class PlayCommand implements Callable<Integer> {
    private final Streams streams;

    @Spec
    private CommandSpec spec;

    @Parameters(arity = "0..1", paramLabel = "GAME", description = "classic (the default), duel or remainders.")
    private String game = "classic";

    @Mixin
    private PlayOptions options;

    public PlayCommand(Streams streams) {
        this.streams = streams;
    }

    private static List<Choice<Function<PlayOptions, Dialogue>>> games() {
        return List.of(
                new Choice<>(
                        "classic", List.of("--guesses", "--coach", "--adversary", "--reverse"), ClassicDialogue::of),
                new Choice<>("duel", List.of("--fair", "--coach", "--as"), DuelDialogue::new),
                new Choice<>(
                        "remainders",
                        List.of("--guesses", "--max-divisor", "--opening", "--coach", "--adversary", "--reverse"),
                        RemaindersDialogue::of));
    }

    @Override
    public Integer call() {
        Function<PlayOptions, Dialogue> adapter = Choice.pick(games(), "game", game, spec);
        options.check();
        Dialogue dialogue = adapter.apply(options);
        Prompter talk = Prompter.onOutput(streams);
        if (talk.isOnScreen()) {
            talk.say(
                    Colour.ASIDE,
                    (options.isReverse() ? "Type undo to take back an answer" : "Type hint for a best move")
                            + ", or quit to leave.");
        }
        talk.say(dialogue.introduction());
        while (true) {
            int answers = talk.answers();
            dialogue.playOneGame(talk);
            if (talk.answers() == answers) {
                // The computer won before the player had a turn, and might do so for ever.
                talk.ask("Press Enter for the next game. ", line -> line);
            }
            if (talk.isOnScreen()) {
                talk.say("");
            }
        }
    }
}
