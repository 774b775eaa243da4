package dev.guesswork.replay;

import dev.guesswork.classic.Classic;
import dev.guesswork.classic.ClassicPosition;
import dev.guesswork.classic.ClassicRules;
import dev.guesswork.classic.ClassicSolver;
import dev.guesswork.core.Adversary;
import dev.guesswork.core.Host;
import dev.guesswork.core.Match;
import dev.guesswork.core.Reply;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;

/** Classic. A move is a guess, or in reverse play "higher", "lower" or "correct". */
final class ClassicAdapter implements Adapter {
    private final ClassicSolver solver = new ClassicSolver();
    private final Mode mode;
    private final ClassicRules rules;
    private final Function<List<String>, View> game;

    ClassicAdapter(Settings settings) {
        mode = settings.mode(Mode.class);
        ClassicRules unlimited = ClassicRules.standard().withRange(settings.range());
        rules = settings.number("guesses", "an allowed limit on guesses", 1, Request.MOST_MOVES)
                .map(unlimited::withGuesses)
                .orElse(unlimited);
        game = switch (mode) {
            case NORMAL -> {
                long secret = settings.secret(rules.range());
                yield guesses -> answer(guesses, Classic.host(rules, secret));
            }
            case ADVERSARY -> guesses -> answer(guesses, new Adversary<>(solver));
            case REVERSE -> this::ask;
        };
    }

    @Override
    public View play(List<String> moves) {
        return game.apply(moves);
    }

    private View answer(List<String> guesses, Host<ClassicPosition, Long, Reply> host) {
        var match = rules.newMatch();
        var coach = Classic.coach(host);
        guesses.forEach(guess -> match.play(Input.number(guess), host));
        if (!match.isOver()) {
            return view(match).with("hint", coach.solver().best(match.position()));
        }
        return view(match)
                .with(
                        "par",
                        mode == Mode.NORMAL ? solver.value(match.start()).mean().doubleValue() : null)
                .ending(
                        host.reveal(match.position()),
                        turns(rules.newMatch().playOut(coach.solver(), host)),
                        List.of(ReviewView.of(coach.score(match), mode, guess -> guess)));
    }

    private View ask(List<String> answers) {
        var match = rules.newMatch();
        List<Long> guesses = new ArrayList<>();
        List<Reply> replies = new ArrayList<>();
        for (String answer : answers) {
            long guess = solver.best(match.position());
            Reply reply = Input.constant(answer, "an answer", Reply.class);
            guesses.add(guess);
            replies.add(reply);
            // The match would refuse an impossible answer too, but the rules name the answers in conflict.
            rules.position(guesses, replies);
            match.record(guess, reply);
        }
        return match.isOver() ? view(match) : view(match).with("question", solver.best(match.position()));
    }

    private static View view(Match<ClassicPosition, Long, Reply> match) {
        return new View(match, turns(match), List.of(match.position().possible()));
    }

    private static List<Fields> turns(Match<ClassicPosition, Long, Reply> match) {
        return match.turns().stream()
                .map(turn ->
                        View.turn(null, turn.move(), turn.reply(), turn.after().count()))
                .toList();
    }
}
