package dev.guesswork.cli.play;

import dev.guesswork.cli.options.Notation;
import dev.guesswork.cli.terminal.Prompter;
import dev.guesswork.core.Match;
import dev.guesswork.core.Reply;
import dev.guesswork.remainders.Answer;
import dev.guesswork.remainders.Clue;
import dev.guesswork.remainders.Move;
import dev.guesswork.remainders.RemaindersPosition;
import dev.guesswork.remainders.RemaindersRules;
import dev.guesswork.remainders.RemaindersSolver;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.IntSupplier;

/** Remainders with the roles swapped. The first answer is the free clue. */
final class ReverseRemainders implements Dialogue {
    private final RemaindersRules rules;
    private final RemaindersSolver solver;
    private final IntSupplier openings;

    ReverseRemainders(RemaindersRules rules, IntSupplier openings) {
        this.rules = rules;
        this.solver = new RemaindersSolver(rules);
        this.openings = openings;
    }

    @Override
    public String introduction() {
        return "I will find your number by asking what is left over when you divide it. When I guess it, type correct.";
    }

    @Override
    public void playOneGame(Prompter talk) {
        talk.say("Think of a whole number from " + rules.range() + ".");
        int opening = openings.getAsInt();
        List<Answer> answers = List.of();
        while (answers.isEmpty() || !replay(answers).isOver()) {
            if (answers.isEmpty()) {
                String prompt = "What is its remainder by " + opening + "? ";
                answers = Interview.ask(talk, prompt, answers, line -> clue(line, opening, "."), this::replay);
            } else {
                Move move = solver.best(replay(answers).position());
                String prompt = "Is it " + move.guess() + "? If not, what is its remainder by " + move.divisor() + "? ";
                answers = Interview.ask(talk, prompt, answers, line -> read(line, move), this::replay);
            }
        }
        Interview.sayResult(talk, replay(answers));
    }

    private Match<RemaindersPosition, Move, Answer> replay(List<Answer> answers) {
        List<Clue> clues = new ArrayList<>(List.of((Clue) answers.get(0)));
        List<Long> guessed = new ArrayList<>();
        var match = rules.newMatch(clues.get(0));
        for (Answer answer : answers.subList(1, answers.size())) {
            Move move = solver.best(match.position());
            if (answer instanceof Clue clue) {
                clues.add(clue);
                guessed.add(move.guess());
            }
            if (!match.position().replies(move).contains(answer)) {
                rules.position(clues, guessed); // Fails, naming the answers in conflict.
            }
            match.record(move, answer);
        }
        return match;
    }

    private static Answer read(String line, Move move) {
        return Notation.reply(line).equals(Optional.of(Reply.CORRECT))
                ? Answer.Win.CORRECT
                : clue(line, move.divisor(), ", correct, undo or quit.");
    }

    private static Answer clue(String line, int divisor, String otherwise) {
        return new Clue(Notation.small(line, "Type a remainder from 0 to " + (divisor - 1) + otherwise), divisor);
    }
}
