package dev.guesswork.judge.exercise;

import dev.guesswork.core.GuessSolver;
import dev.guesswork.core.Host;
import dev.guesswork.core.Match;
import dev.guesswork.core.Position;
import dev.guesswork.core.Turn;
import dev.guesswork.judge.run.CaseResult;
import dev.guesswork.judge.run.Failure;
import dev.guesswork.judge.run.Runner;
import dev.guesswork.judge.run.Session;
import dev.guesswork.judge.run.Verdict;
import dev.guesswork.judge.text.Text;
import java.util.List;
import java.util.Optional;

/** An exercise in which the program guesses: the turns, and the diagnosis of a lost game. */
abstract class GuesserExercise<P extends Position<P, M, R>, M, R> implements Exercise {
    /** A match that is ready for the first move, and its host. */
    record Game<P extends Position<P, M, R>, M, R>(Match<P, M, R> match, Host<P, M, R> host) {}

    /** Sets up a case, and sends the program whatever comes before its first move. */
    abstract Game<P, M, R> open(String caseName, Session session);

    abstract M readMove(MoveReader reader) throws Failure;

    abstract String wording(R reply);

    /** Nothing past the solver's limits. */
    abstract Optional<? extends GuessSolver<P, M>> solver();

    /** What was wrong with a turn, given those before it, if it shows without counting. */
    abstract Optional<String> blunder(List<Turn<P, M, R>> earlier, Turn<P, M, R> turn);

    /** A move as the program would print it. */
    abstract String printed(M move);

    /** What some failing cases with fixed secrets have in common, as the object of "It fails on". */
    abstract String pattern(List<String> failed, List<String> played);

    @Override
    public final Findings examine(Runner runner, List<String> cases) {
        List<CaseResult> results = runner.judge(cases, this::play);
        List<CaseResult> fixed = results.stream()
                .filter(result -> !result.name().equals(Cases.ADVERSARY))
                .toList();
        List<String> failed = fixed.stream()
                .filter(result -> !result.passed())
                .map(CaseResult::name)
                .toList();
        boolean losesToAdversary =
                fixed.size() < results.size() && !results.get(fixed.size()).passed();
        if (cases.size() == 1 || (failed.isEmpty() && !losesToAdversary)) {
            return new Findings(results, List.of());
        }
        if (failed.isEmpty()) {
            return new Findings(
                    results, List.of("It fails only against the adversary, who gives the hardest truthful replies."));
        }
        String pattern = failed.size() == fixed.size()
                ? "every secret that was played"
                : pattern(failed, fixed.stream().map(CaseResult::name).toList());
        return new Findings(
                results, List.of("It fails on " + pattern + (losesToAdversary ? ", and against the adversary." : ".")));
    }

    private void play(String caseName, Session session) throws Failure {
        Game<P, M, R> game;
        synchronized (this) {
            game = open(caseName, session);
        }
        Match<P, M, R> match = game.match();
        MoveReader reader = new MoveReader(session);
        while (!match.isOver()) {
            M move = readMove(reader);
            session.countGuess();
            Optional<String> objection = match.position().objection(move);
            if (objection.isPresent()) {
                throw new Failure(Verdict.WA, "Move " + (match.turns().size() + 1) + " is illegal: " + objection.get());
            }
            R reply;
            // The adversary asks the solver, which serves one thread at a time.
            synchronized (this) {
                reply = match.play(move, game.host());
            }
            if (match.isOver() && !match.isWon()) {
                throw new Failure(Verdict.WA, lost(game));
            }
            session.send(wording(reply));
        }
        reader.expectEnd();
    }

    private synchronized String lost(Game<P, M, R> game) {
        List<Turn<P, M, R>> turns = game.match().turns();
        String result = game.host().reveal(game.match().position()) + " is never guessed: the program used up its "
                + Text.count(turns.size(), "guess") + ".";
        return result + solver().map(solver -> " " + diagnosis(solver, turns)).orElse("");
    }

    /** Names the first move after which a win within the limit could no longer be forced. */
    private String diagnosis(GuessSolver<P, M> solver, List<Turn<P, M, R>> turns) {
        int needed = solver.guessesToForce(turns.get(0).before());
        if (needed > turns.size()) {
            return "No program can be sure to win this game in fewer than " + needed + ", so raise --guesses.";
        }
        int index = 0;
        while (solver.guessesToForce(turns.get(index).after()) < turns.size() - index) {
            index++;
        }
        Turn<P, M, R> turn = turns.get(index);
        int left = turns.size() - index - 1;
        String why = blunder(turns.subList(0, index), turn)
                .orElse(printed(turn.move()) + " left "
                        + Text.count(turn.after().count(), "number") + ", which can take "
                        + Text.count(solver.guessesToForce(turn.after()), "more guess") + ", and you had " + left);
        M best = solver.best(turn.before());
        boolean bestIsSafe = turn.before().replies(best).stream()
                .allMatch(reply -> solver.guessesToForce(turn.before().after(best, reply)) <= left);
        return "The game was lost at move " + (index + 1) + ": " + why + "."
                + (bestIsSafe ? " Playing " + printed(best) + " there makes sure of a win." : "");
    }
}
