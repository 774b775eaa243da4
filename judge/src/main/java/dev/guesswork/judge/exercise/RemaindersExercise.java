package dev.guesswork.judge.exercise;

import dev.guesswork.core.Adversary;
import dev.guesswork.core.Effort;
import dev.guesswork.judge.build.ProgramKind;
import dev.guesswork.judge.check.Blunder;
import dev.guesswork.judge.check.GuesserCheck;
import dev.guesswork.judge.play.GuesserCase;
import dev.guesswork.judge.play.GuesserGame;
import dev.guesswork.judge.play.RemaindersProtocol;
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
import java.util.function.Function;

/** The program guesses, and hears the secret's remainders. Past the solver's limits there is no adversary. */
public final class RemaindersExercise extends GuesserExercise<RemaindersPosition, Move, Answer> {
    private final RemaindersRules rules;
    private final Optional<RemaindersSolver> solver;

    public RemaindersExercise(RemaindersRules rules) {
        this(rules, solverFor(rules));
    }

    private RemaindersExercise(RemaindersRules rules, Optional<RemaindersSolver> solver) {
        super(new GuesserCheck<>(new RemaindersProtocol(), solver, Blunder.remainders()));
        this.rules = rules;
        this.solver = solver;
    }

    private static Optional<RemaindersSolver> solverFor(RemaindersRules rules) {
        try {
            return Optional.of(new RemaindersSolver(rules));
        } catch (IllegalArgumentException pastItsLimits) {
            return Optional.empty();
        }
    }

    @Override
    public Terms terms() {
        return new Terms(
                ProgramKind.PLAIN_OR_CHECKIO,
                rules.range(),
                Map.of("GUESSES", rules.guesses(), "MAX_DIVISOR", rules.maxDivisor()));
    }

    @Override
    public Cases<GuesserCase> cases(OptionalInt sample, long seed) {
        Function<Cases.Pick, GuesserCase> game = pick -> new GuesserCase(pick.secret(), pick.variant() + 2, false);
        return Cases.choose(
                rules.range(), rules.maxDivisor() - 1, solver.map(any -> GuesserCase.ADVERSARY), sample, seed, game);
    }

    @Override
    public GuesserCase caseNamed(String name) {
        if (name.equals(GuesserCase.ADVERSARY.name()) && solver.isPresent()) {
            return GuesserCase.ADVERSARY;
        }
        String example = "a secret from " + rules.range() + " and a divisor from 2 to " + rules.maxDivisor()
                + ", such as " + rules.range().max() + "/2" + (solver.isPresent() ? ", or adversary" : "");
        List<Long> numbers = CaseName.numbers(
                name,
                "N/N",
                example,
                pair -> rules.range().contains(pair.get(0)) && pair.get(1) >= 2 && pair.get(1) <= rules.maxDivisor());
        return new GuesserCase(numbers.get(0), numbers.get(1).intValue(), false);
    }

    @Override
    public Optional<Effort> par() {
        return solver.map(each -> each.solve(done -> {}));
    }

    @Override
    GuesserGame<RemaindersPosition, Move, Answer> deal(GuesserCase game) {
        Clue free = game.isAdversary()
                ? solver.orElseThrow().hardest(rules.openings())
                : Clue.of(game.secret(), game.divisor());
        return new GuesserGame<>(
                rules.newMatch(free),
                game.isAdversary() ? new Adversary<>(solver.orElseThrow()) : Remainders.host(rules, game.secret()),
                List.of(free));
    }
}
