package dev.guesswork.cli.hint;

import dev.guesswork.cli.options.Choice;
import dev.guesswork.cli.options.RuleOptions;
import dev.guesswork.cli.terminal.Streams;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.IModelTransformer;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;
import picocli.CommandLine.UnmatchedArgumentException;

/** Prints a best move for a game that is played elsewhere. */
@Command(
        description = "Print a best next move.",
        abbreviateSynopsis = true,
        modelTransformer = HintCommand.NegativeGuesses.class,
        footer = {
            "%nExample: guesswork hint classic 50:higher 75:lower",
            "Example: guesswork hint duel 55:lower 20:higher --explain",
            "Example: guesswork hint remainders '[(1,5),(1,2)]'"
        })
public final class HintCommand implements Callable<Integer> {
    /** Lets {@code -5:higher} through as history. */
    static final class NegativeGuesses implements IModelTransformer {
        @Override
        public CommandSpec transform(CommandSpec command) {
            command.parser().unmatchedOptionsArePositionalParams(true);
            return command;
        }
    }

    private final Streams streams;

    @Spec
    private CommandSpec spec;

    @Parameters(index = "0", arity = "0..1", paramLabel = "GAME", description = "classic, duel or remainders.")
    private String game = "";

    @Parameters(
            index = "1..*",
            paramLabel = "HISTORY",
            description =
                    "Oldest first: GUESS:higher or GUESS:lower, or for remainders the (remainder, divisor) pairs.")
    private List<String> history = new ArrayList<>();

    @Option(names = "--explain", description = "Also say what is still possible, and what the move is worth.")
    private boolean explain;

    @Option(names = "--guessed", paramLabel = "N,N", description = "remainders: the real earlier guesses.")
    private @Nullable String guessed;

    @Mixin
    private RuleOptions rules;

    public HintCommand(Streams streams) {
        this.streams = streams;
    }

    private List<Choice<Supplier<Hint>>> games() {
        String words = String.join(" ", history);
        return List.of(
                new Choice<>("classic", List.of("--guesses"), () -> new ClassicHint(rules.classic(), words)),
                new Choice<>("duel", List.of("--fair"), () -> new DuelHint(rules.duel(), words)),
                new Choice<>(
                        "remainders",
                        List.of("--guesses", "--max-divisor", "--guessed"),
                        () -> new RemaindersHint(rules.remainders(), words, guessed)));
    }

    @Override
    public Integer call() {
        for (String entry : history) {
            if (entry.startsWith("--")) {
                throw new UnmatchedArgumentException(spec.commandLine(), List.of(entry));
            }
        }
        Hint hint = Choice.pick(games(), "game", game, spec).get();
        for (String warning : hint.warnings()) {
            streams.warn("Warning: " + warning);
        }
        streams.out().line(hint.move());
        if (explain) {
            hint.explanation().forEach(streams.out()::line);
        }
        return 0;
    }
}
