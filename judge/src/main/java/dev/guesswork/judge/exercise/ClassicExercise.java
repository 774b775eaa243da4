package dev.guesswork.judge.exercise;

import dev.guesswork.classic.Classic;
import dev.guesswork.classic.ClassicPosition;
import dev.guesswork.classic.ClassicRules;
import dev.guesswork.classic.ClassicSolver;
import dev.guesswork.core.Adversary;
import dev.guesswork.core.Effort;
import dev.guesswork.core.Reply;
import dev.guesswork.judge.build.ProgramKind;
import dev.guesswork.judge.check.Blunder;
import dev.guesswork.judge.check.GuesserCheck;
import dev.guesswork.judge.play.GuesserCase;
import dev.guesswork.judge.play.GuesserGame;
import dev.guesswork.judge.play.GuesserProtocol;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;

/** The program guesses, and hears higher, lower or correct. */
public final class ClassicExercise extends GuesserExercise<ClassicPosition, Long, Reply> {
    private static final ClassicSolver SOLVER = new ClassicSolver();

    private final ClassicRules rules;

    /** Without a limit in the rules, the program gets as many guesses as best play can need. */
    public ClassicExercise(ClassicRules rules, GuesserProtocol<Long, Reply> protocol) {
        super(new GuesserCheck<>(protocol, Optional.of(SOLVER), Blunder.classic(protocol)));
        this.rules = rules.withGuesses(rules.guesses().orElse(SOLVER.guessesToForce(rules.start())));
    }

    @Override
    public Terms terms() {
        return new Terms(
                ProgramKind.PLAIN,
                rules.range(),
                Map.of("GUESSES", rules.guesses().orElseThrow()));
    }

    @Override
    public Cases<GuesserCase> cases(OptionalInt sample, long seed) {
        return Cases.choose(
                rules.range(),
                1,
                Optional.of(GuesserCase.ADVERSARY),
                sample,
                seed,
                pick -> new GuesserCase(pick.secret(), 0, false));
    }

    @Override
    public GuesserCase caseNamed(String name) {
        String example = "a secret from " + rules.range() + ", or adversary";
        return name.equals(GuesserCase.ADVERSARY.name())
                ? GuesserCase.ADVERSARY
                : new GuesserCase(
                        CaseName.numbers(
                                        name,
                                        "N",
                                        example,
                                        numbers -> rules.range().contains(numbers.get(0)))
                                .get(0),
                        0,
                        false);
    }

    @Override
    public Optional<Effort> par() {
        return Optional.of(SOLVER.value(rules.start()));
    }

    @Override
    GuesserGame<ClassicPosition, Long, Reply> deal(GuesserCase game) {
        return new GuesserGame<>(
                rules.newMatch(),
                game.isAdversary() ? new Adversary<>(SOLVER) : Classic.host(rules, game.secret()),
                List.of());
    }
}
