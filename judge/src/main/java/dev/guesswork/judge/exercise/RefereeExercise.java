package dev.guesswork.judge.exercise;

import dev.guesswork.core.Range;
import dev.guesswork.duel.DuelRules;
import dev.guesswork.duel.Ruling;
import dev.guesswork.judge.build.Form;
import dev.guesswork.judge.run.CaseResult;
import dev.guesswork.judge.run.Failure;
import dev.guesswork.judge.run.Runner;
import dev.guesswork.judge.run.Session;
import dev.guesswork.judge.run.Verdict;
import dev.guesswork.judge.text.Text;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.concurrent.ConcurrentHashMap;

/** The program reads a duel game file, and prints a reply a line. */
public final class RefereeExercise implements Exercise {
    private static final Words REPLIES = new Words("Higher", "Lower", "Correct!");

    private final DuelRules rules;

    public RefereeExercise(DuelRules rules) {
        this.rules = rules;
    }

    @Override
    public Form form() {
        return Form.PLAIN;
    }

    @Override
    public Map<String, String> environment() {
        return Exercise.variables(rules.range(), Map.of());
    }

    @Override
    public Cases cases(OptionalInt sample, long seed) {
        List<DuelGame> games = DuelGames.all(rules, seed);
        return Cases.choose(
                new Range(0, games.size() - 1),
                1,
                false,
                sample,
                seed,
                pick -> games.get((int) pick.secret()).name());
    }

    @Override
    public String caseNamed(String name) {
        DuelGame game = DuelGame.named(name);
        if (!game.isLegal(rules)) {
            throw CaseName.unknown(name, DuelGame.EXAMPLE);
        }
        return game.name();
    }

    @Override
    public Findings examine(Runner runner, List<String> cases) {
        Map<String, Rule> broken = new ConcurrentHashMap<>();
        List<CaseResult> results = runner.judge(cases, (name, session) -> play(name, session, broken));
        List<String> failed = results.stream()
                .filter(result -> !result.passed())
                .map(CaseResult::name)
                .toList();
        if (failed.size() < 2) {
            return new Findings(results, List.of());
        }
        boolean oneRule = broken.keySet().containsAll(failed)
                && failed.stream().map(broken::get).distinct().count() == 1;
        String shared = oneRule ? "All " + failed.size() + " failing games break the same rule. " : "";
        return new Findings(results, List.of(shared + "The shortest failing game is shown."));
    }

    private void play(String name, Session session, Map<String, Rule> broken) throws Failure {
        DuelGame game = DuelGame.named(name);
        session.send(Long.toString(game.secret()));
        session.send(Integer.toString(game.guesses().size()));
        game.guesses().forEach(guess -> session.send(guess.toString()));
        session.closeInput();

        List<Ruling> rulings = game.rulings(rules);
        for (int turn = 1; turn <= rulings.size(); turn++) {
            Ruling ruling = rulings.get(turn - 1);
            String expected = REPLIES.of(ruling.reply());
            String line = read(session).orElse(null);
            if (line == null) {
                throw new Failure(
                        Verdict.WA, "The program ended after " + (turn - 1) + " of " + rulings.size() + " replies.");
            }
            if (!line.equals(expected)) {
                String wrong = "On turn " + turn + " " + ruling.player() + " guesses " + ruling.guess()
                        + ", and the reply should be \"" + expected + "\", not " + Text.quote(line) + ". ";
                if (letters(line).equalsIgnoreCase(letters(expected))) {
                    throw new Failure(Verdict.WA, wrong + "That is a near miss: letter case and punctuation count.");
                }
                if (!List.of("higher", "lower", "correct")
                        .contains(letters(line).toLowerCase(Locale.ROOT))) {
                    throw new Failure(
                            Verdict.WA,
                            wrong + "Print one reply a line and nothing else; debug output belongs on standard error.");
                }
                Rule rule = Rule.deciding(rulings.subList(0, turn), rules);
                broken.put(name, rule);
                throw new Failure(
                        Verdict.WA, wrong + state(rulings.subList(0, turn - 1), game) + " The rule: " + rule + ".");
            }
        }
        Optional<String> more = read(session);
        if (more.isPresent()) {
            throw new Failure(Verdict.WA, "The program printed " + Text.quote(more.get()) + " after the last reply.");
        }
    }

    private String state(List<Ruling> earlier, DuelGame game) {
        Optional<Ruling> last = earlier.stream().reduce((first, second) -> second);
        return "The secret was " + last.map(Ruling::secret).orElse(game.secret()) + " and the valid range "
                + last.map(Ruling::valid).orElse(rules.range()) + ".";
    }

    private static Optional<String> read(Session session) throws Failure {
        Optional<String> line = session.line();
        line.ifPresent(session::heard);
        return line;
    }

    private static String letters(String text) {
        return text.replaceAll("\\P{L}", "");
    }
}
