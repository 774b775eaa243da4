package dev.guesswork.cli.play;

import dev.guesswork.cli.options.Notation;
import dev.guesswork.cli.terminal.Colour;
import dev.guesswork.cli.terminal.Prompter;
import dev.guesswork.core.Position;
import dev.guesswork.core.Range;
import dev.guesswork.core.Reply;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;

/** The part of a turn that is the same in every game. */
final class Moves {
    private Moves() {}

    /** Asks until the player types a legal move, and answers {@code hint} on the way. */
    static <M> M ask(
            Prompter talk, String prompt, Position<?, M, ?> position, Function<String, M> read, Supplier<String> hint) {
        while (true) {
            Optional<M> typed = talk.ask(prompt, line -> {
                if (line.equalsIgnoreCase("hint") || line.equals("?")) {
                    talk.say(hint.get());
                    return Optional.empty();
                }
                M move = read.apply(line);
                position.objection(move).ifPresent(objection -> {
                    throw new IllegalArgumentException(objection);
                });
                return Optional.of(move);
            });
            if (typed.isPresent()) {
                return typed.get();
            }
        }
    }

    static Function<String, Long> numberFrom(Range range) {
        return line -> Notation.whole(line, "Type a number from " + range + ", hint or quit.");
    }

    static Colour colour(Reply reply) {
        return switch (reply) {
            case HIGHER -> Colour.HIGHER;
            case LOWER -> Colour.LOWER;
            case CORRECT -> Colour.GOOD;
        };
    }

    static void sayOutOfGuesses(Prompter talk, long secret) {
        talk.say(Colour.BAD, "You have run out of guesses. My number was " + secret + ". Let's play again.");
    }
}
