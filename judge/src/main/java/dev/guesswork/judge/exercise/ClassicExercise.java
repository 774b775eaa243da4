package dev.guesswork.judge.exercise;

import dev.guesswork.classic.Classic;
import dev.guesswork.classic.ClassicPosition;
import dev.guesswork.classic.ClassicRules;
import dev.guesswork.classic.ClassicSolver;
import dev.guesswork.core.Adversary;
import dev.guesswork.core.Effort;
import dev.guesswork.core.Reply;
import dev.guesswork.core.Turn;
import dev.guesswork.judge.build.Form;
import dev.guesswork.judge.run.Failure;
import dev.guesswork.judge.run.Session;
import dev.guesswork.judge.text.Text;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;

/** The program prints guesses, and hears higher, lower or correct. */
public final class ClassicExercise extends GuesserExercise<ClassicPosition, Long, Reply> {
    private final ClassicSolver solver = new ClassicSolver();
    private final ClassicRules rules;
    private final Words words;

    /** Without a limit in the rules, the program gets as many guesses as best play can need. */
    public ClassicExercise(ClassicRules rules, Words words) {
        this.rules = rules.withGuesses(rules.guesses().orElse(solver.guessesToForce(rules.start())));
        this.words = words;
    }

    @Override
    public Form form() {
        return Form.PLAIN;
    }

    @Override
    public Map<String, String> environment() {
        return Exercise.variables(
                rules.range(), Map.of("GUESSES", rules.guesses().orElseThrow()));
    }

    @Override
    public Cases cases(OptionalInt sample, long seed) {
        return Cases.choose(rules.range(), 1, true, sample, seed, pick -> Long.toString(pick.secret()));
    }

    @Override
    public String caseNamed(String name) {
        if (name.equals(Cases.ADVERSARY)) {
            return name;
        }
        String example = "a secret from " + rules.range() + ", or adversary";
        long secret = CaseName.numbers(name, "N", example).get(0);
        if (!rules.range().contains(secret)) {
            throw CaseName.unknown(name, example);
        }
        return Long.toString(secret);
    }

    @Override
    public Optional<Effort> par() {
        return Optional.of(solver.value(rules.start()));
    }

    @Override
    Game<ClassicPosition, Long, Reply> open(String caseName, Session session) {
        return new Game<>(
                rules.newMatch(),
                caseName.equals(Cases.ADVERSARY)
                        ? new Adversary<>(solver)
                        : Classic.host(rules, Long.parseLong(caseName)));
    }

    @Override
    Long readMove(MoveReader reader) throws Failure {
        return reader.numbers(1)[0];
    }

    @Override
    String wording(Reply reply) {
        return words.of(reply);
    }

    @Override
    Optional<ClassicSolver> solver() {
        return Optional.of(solver);
    }

    @Override
    Optional<String> blunder(
            List<Turn<ClassicPosition, Long, Reply>> earlier, Turn<ClassicPosition, Long, Reply> turn) {
        long guess = turn.move();
        return earlier.stream()
                .filter(before -> before.move() == guess)
                .findFirst()
                .or(() -> earlier.stream()
                        .filter(before -> Reply.of(guess, before.move()) != before.reply())
                        .findFirst())
                .map(before -> "after " + Text.quote(wording(before.reply())) + " at " + before.move() + " you guessed "
                        + guess + (before.move() == guess ? " again" : ", which that reply had ruled out"));
    }

    @Override
    String printed(Long guess) {
        return guess.toString();
    }

    @Override
    String pattern(List<String> failed, List<String> played) {
        return SecretPattern.describe(secrets(failed), secrets(played), rules.range());
    }

    private static List<Long> secrets(List<String> cases) {
        return cases.stream().map(Long::valueOf).toList();
    }
}
