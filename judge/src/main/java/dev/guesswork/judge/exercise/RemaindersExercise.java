package dev.guesswork.judge.exercise;

import dev.guesswork.core.Adversary;
import dev.guesswork.core.Effort;
import dev.guesswork.core.Turn;
import dev.guesswork.judge.build.Form;
import dev.guesswork.judge.run.Failure;
import dev.guesswork.judge.run.Session;
import dev.guesswork.judge.run.Verdict;
import dev.guesswork.judge.text.Text;
import dev.guesswork.remainders.Answer;
import dev.guesswork.remainders.Clue;
import dev.guesswork.remainders.Move;
import dev.guesswork.remainders.Remainders;
import dev.guesswork.remainders.RemaindersPosition;
import dev.guesswork.remainders.RemaindersRules;
import dev.guesswork.remainders.RemaindersSolver;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;

/** The program hears {@code remainder divisor}, and prints {@code divisor guess}. A case is {@code secret/divisor}. */
public final class RemaindersExercise extends GuesserExercise<RemaindersPosition, Move, Answer> {
    private final RemaindersRules rules;
    private final Optional<RemaindersSolver> solver;

    public RemaindersExercise(RemaindersRules rules) {
        this.rules = rules;
        this.solver = solverFor(rules);
    }

    private static Optional<RemaindersSolver> solverFor(RemaindersRules rules) {
        try {
            return Optional.of(new RemaindersSolver(rules));
        } catch (IllegalArgumentException pastItsLimits) {
            return Optional.empty();
        }
    }

    @Override
    public Form form() {
        return Form.PLAIN_OR_CHECKIO;
    }

    @Override
    public Map<String, String> environment() {
        return Exercise.variables(rules.range(), Map.of("GUESSES", rules.guesses(), "MAX_DIVISOR", rules.maxDivisor()));
    }

    @Override
    public Cases cases(OptionalInt sample, long seed) {
        return Cases.choose(
                rules.range(),
                rules.maxDivisor() - 1,
                solver.isPresent(),
                sample,
                seed,
                pick -> pick.secret() + "/" + (pick.variant() + 2));
    }

    @Override
    public String caseNamed(String name) {
        if (name.equals(Cases.ADVERSARY) && solver.isPresent()) {
            return name;
        }
        String example = "a secret from " + rules.range() + " and a divisor from 2 to " + rules.maxDivisor()
                + ", such as " + rules.range().max() + "/2" + (solver.isPresent() ? ", or adversary" : "");
        List<Long> numbers = CaseName.numbers(name, "N/N", example);
        if (!rules.range().contains(numbers.get(0)) || numbers.get(1) < 2 || numbers.get(1) > rules.maxDivisor()) {
            throw CaseName.unknown(name, example);
        }
        return numbers.get(0) + "/" + numbers.get(1);
    }

    @Override
    public Optional<Effort> par() {
        return solver.map(each -> each.solve(done -> {}));
    }

    @Override
    Game<RemaindersPosition, Move, Answer> open(String caseName, Session session) {
        boolean adversary = caseName.equals(Cases.ADVERSARY);
        Clue freeClue = adversary
                ? solver.orElseThrow().hardest(rules.openings())
                : Clue.of(secret(caseName), divisor(caseName));
        session.send(wording(freeClue));
        return new Game<>(
                rules.newMatch(freeClue),
                adversary ? new Adversary<>(solver.orElseThrow()) : Remainders.host(rules, secret(caseName)));
    }

    @Override
    Move readMove(MoveReader reader) throws Failure {
        long[] numbers = reader.numbers(2);
        if (numbers[0] != (int) numbers[0]) {
            throw new Failure(
                    Verdict.WA, numbers[0] + " is not an allowed divisor. A move is the divisor and then the guess.");
        }
        return new Move((int) numbers[0], numbers[1]);
    }

    @Override
    String wording(Answer answer) {
        return answer instanceof Clue clue ? clue.remainder() + " " + clue.divisor() : "correct";
    }

    @Override
    Optional<RemaindersSolver> solver() {
        return solver;
    }

    @Override
    Optional<String> blunder(
            List<Turn<RemaindersPosition, Move, Answer>> earlier, Turn<RemaindersPosition, Move, Answer> turn) {
        Move move = turn.move();
        if (earlier.stream().anyMatch(before -> before.move().guess() == move.guess())) {
            return Optional.of("you guessed " + move.guess() + " again");
        }
        if (!turn.before().contains(move.guess())) {
            return Optional.of("you guessed " + move.guess() + ", which does not fit the clues");
        }
        long remainders = turn.before()
                .numbers()
                .map(number -> Math.floorMod(number, move.divisor()))
                .distinct()
                .count();
        return remainders == 1
                ? Optional.of(
                        "you asked for the remainder by " + move.divisor() + ", which the clues had already fixed")
                : Optional.empty();
    }

    @Override
    String printed(Move move) {
        return '"' + (move.divisor() + " " + move.guess()) + '"';
    }

    @Override
    String pattern(List<String> failed, List<String> played) {
        List<Integer> divisors = failed.stream()
                .map(RemaindersExercise::divisor)
                .distinct()
                .sorted()
                .toList();
        String opening = "when the free clue's divisor is " + Text.list(divisors, "or", divisors.size());
        if (played.stream().filter(name -> divisors.contains(divisor(name))).count() == failed.size()) {
            return "every secret " + opening;
        }
        String secrets = SecretPattern.describe(secrets(failed), secrets(played), rules.range());
        Set<Long> failing = Set.copyOf(secrets(failed));
        if (played.stream().filter(name -> failing.contains(secret(name))).count() == failed.size()) {
            return secrets;
        }
        return "some games of " + secrets + (divisors.size() == rules.maxDivisor() - 1 ? "" : ", only " + opening);
    }

    private static List<Long> secrets(List<String> cases) {
        return cases.stream().map(RemaindersExercise::secret).distinct().toList();
    }

    private static long secret(String caseName) {
        return Long.parseLong(caseName.substring(0, caseName.indexOf('/')));
    }

    private static int divisor(String caseName) {
        return Integer.parseInt(caseName.substring(caseName.indexOf('/') + 1));
    }
}
