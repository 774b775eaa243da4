package dev.guesswork.replay;

import dev.guesswork.core.Adversary;
import dev.guesswork.core.Host;
import dev.guesswork.core.Match;
import dev.guesswork.remainders.Answer;
import dev.guesswork.remainders.Clue;
import dev.guesswork.remainders.Move;
import dev.guesswork.remainders.Remainders;
import dev.guesswork.remainders.RemaindersPosition;
import dev.guesswork.remainders.RemaindersRules;
import dev.guesswork.remainders.RemaindersSolver;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/** Remainders. A move is "divisor:guess", or in reverse play a remainder or "correct". */
final class RemaindersAdapter implements Adapter {
    private static final int MOST_NUMBERS = 2520;
    private static final int LARGEST_DIVISOR = 12;

    /** Each wasted guess leaves a hole in the numbers, and dozens of holes slow the solver. */
    private static final int MOST_GUESSES = 20;

    private static final String DIVISOR = "an allowed divisor";

    private final Mode mode;
    private final RemaindersRules rules;
    private final RemaindersSolver solver;
    private final Function<List<String>, View> game;

    RemaindersAdapter(Settings settings) {
        mode = settings.mode(Mode.class);
        RemaindersRules standard = RemaindersRules.standard();
        rules = standard.withRange(settings.range(MOST_NUMBERS))
                .withMaxDivisor(settings.numberOr(
                        standard.maxDivisor(), "maxDivisor", "an allowed largest divisor", 2, LARGEST_DIVISOR))
                .withGuesses(settings.numberOr(
                        standard.guesses(), "guesses", "an allowed limit on guesses", 1, MOST_GUESSES));
        solver = new RemaindersSolver(rules);
        game = switch (mode) {
            case NORMAL -> {
                int opening = settings.numberOrRandom("opening", DIVISOR, 2, rules.maxDivisor());
                long secret = settings.secret(rules.range());
                yield moves -> answer(moves, Clue.of(secret, opening), Remainders.host(rules, secret));
            }
            case ADVERSARY -> {
                Optional<Integer> opening = settings.number("opening", DIVISOR, 2, rules.maxDivisor());
                yield moves -> answer(moves, hardestClue(opening), new Adversary<>(solver));
            }
            case REVERSE -> {
                int opening = settings.numberOrRandom("opening", DIVISOR, 2, rules.maxDivisor());
                yield answers -> ask(answers, opening);
            }
        };
    }

    @Override
    public View play(List<String> moves) {
        return game.apply(moves);
    }

    private Clue hardestClue(Optional<Integer> divisor) {
        return solver.hardest(rules.openings().stream()
                .filter(clue -> divisor.isEmpty() || divisor.get() == clue.divisor())
                .toList());
    }

    private View answer(List<String> moves, Clue freeClue, Host<RemaindersPosition, Move, Answer> host) {
        var match = rules.newMatch(freeClue);
        var coach = Remainders.coach(solver, host);
        moves.forEach(move -> match.play(move(move), host));
        View view = view(match, freeClue);
        if (!match.isOver()) {
            return view.with("hint", notation(coach.solver().best(match.position())));
        }
        return view.with(
                        "par",
                        mode == Mode.NORMAL ? solver.value(match.start()).mean().doubleValue() : null)
                .ending(
                        host.reveal(match.position()),
                        turns(rules.newMatch(freeClue).playOut(coach.solver(), host)),
                        List.of(ReviewView.of(coach.score(match), mode, RemaindersAdapter::notation)));
    }

    /** The first answer is the free clue, so the first question has no guess. */
    private View ask(List<String> answers, int opening) {
        if (answers.isEmpty()) {
            return new View(rules.range()).with("question", new Fields().with("divisor", opening));
        }
        List<Clue> clues = new ArrayList<>(List.of(clue(answers.get(0), opening)));
        List<Long> missed = new ArrayList<>();
        var match = rules.newMatch(clues.get(0));
        for (String text : answers.subList(1, answers.size())) {
            Move move = solver.best(match.position());
            Answer answer = text.equalsIgnoreCase("correct") ? Answer.Win.CORRECT : clue(text, move.divisor());
            if (answer instanceof Clue clue) {
                clues.add(clue);
                missed.add(move.guess());
                // The match would refuse an impossible answer too, but the rules name the answers in conflict.
                rules.position(clues, missed);
            }
            match.record(move, answer);
        }
        View view = view(match, clues.get(0));
        return match.isOver() ? view : view.with("question", notation(solver.best(match.position())));
    }

    private Move move(String text) {
        String[] parts = text.split(":", 2);
        if (parts.length < 2) {
            throw new IllegalArgumentException(
                    Input.quote(text) + " is not a move. Give a divisor and a guess, such as 2:99.");
        }
        return new Move(Input.number(parts[0].strip(), DIVISOR, 2, rules.maxDivisor()), Input.number(parts[1].strip()));
    }

    private static Clue clue(String remainder, int divisor) {
        return new Clue(Input.number(remainder, "a remainder by " + divisor, 0, divisor - 1), divisor);
    }

    private static View view(Match<RemaindersPosition, Move, Answer> match, Clue freeClue) {
        return new View(match, turns(match), View.runs(match.position().numbers())).with("clue", notation(freeClue));
    }

    private static List<Fields> turns(Match<RemaindersPosition, Move, Answer> match) {
        return match.turns().stream()
                .map(turn -> View.turn(
                        null,
                        notation(turn.move()),
                        notation(turn.reply()),
                        turn.after().count()))
                .toList();
    }

    private static Object notation(Move move) {
        return new Fields().with("divisor", move.divisor()).with("guess", move.guess());
    }

    private static Object notation(Answer answer) {
        return answer instanceof Clue clue
                ? new Fields().with("remainder", clue.remainder()).with("divisor", clue.divisor())
                : answer;
    }
}
