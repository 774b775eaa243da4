package dev.guesswork.judge.host;

import dev.guesswork.core.Range;
import dev.guesswork.core.Reply;
import dev.guesswork.judge.build.Form;
import dev.guesswork.judge.exercise.CaseName;
import dev.guesswork.judge.exercise.Cases;
import dev.guesswork.judge.exercise.Exercise;
import dev.guesswork.judge.exercise.Findings;
import dev.guesswork.judge.exercise.Words;
import dev.guesswork.judge.host.HostGame.Win;
import dev.guesswork.judge.run.CaseResult;
import dev.guesswork.judge.run.Failure;
import dev.guesswork.judge.run.Runner;
import dev.guesswork.judge.run.Verdict;
import dev.guesswork.judge.text.Text;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.locks.LockSupport;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** The program is the classic game itself, in its own words, and the judge is its player. A case is one game. */
public final class HostExercise implements Exercise {
    private static final int GAMES = 200;

    /** In a smaller range, a guess at one end wins too often to show how hints are worded. */
    private static final int FEWEST_NUMBERS = 10;

    private static final long PAST_A_SECOND_NANOS = 1_050_000_000;
    private static final Pattern LACKS_SOMETHING = Pattern.compile(
            "ModuleNotFoundError|Cannot find module|FileNotFoundError|HeadlessException|TclError|java\\.io\\.Console|(document|window|confirm) is not defined");

    private final Range range;
    private final Optional<Words> required;

    public HostExercise(Range range, Optional<Words> required) {
        if (range.count() < FEWEST_NUMBERS) {
            throw new IllegalArgumentException("The range " + range + " is too small for host. The limit is "
                    + FEWEST_NUMBERS + " numbers or more.");
        }
        this.range = range;
        this.required = required;
    }

    @Override
    public Form form() {
        return Form.FOR_PEOPLE;
    }

    @Override
    public Map<String, String> environment() {
        return Exercise.variables(range, Map.of());
    }

    @Override
    public Cases cases(OptionalInt sample, long seed) {
        return new Cases(
                IntStream.rangeClosed(1, sample.orElse(GAMES))
                        .mapToObj(Integer::toString)
                        .toList(),
                false);
    }

    @Override
    public String caseNamed(String name) {
        return CaseName.numbers(name, "(?![-0])N", "a game's number, such as 1")
                .get(0)
                .toString();
    }

    @Override
    public Findings examine(Runner runner, List<String> cases) throws Failure {
        Study study = new Study(runner, range);
        Optional<Manner> manner = study.manner();
        if (manner.isPresent()) {
            return play(runner, cases, manner.get());
        }
        List<CaseResult> results = runner.judge(cases, study::showFailure);
        if (LACKS_SOMETHING.matcher(results.get(0).errors()).find()) {
            throw new Failure(
                    Verdict.NJ,
                    results.get(0).message() + " It needs a library, a file or a window that the judge does not have.");
        }
        return new Findings(results, List.of());
    }

    private Findings play(Runner runner, List<String> cases, Manner manner) throws Failure {
        Map<String, Win> wins = new ConcurrentHashMap<>();
        Runner.Script game = (name, session) -> wins.put(name, new HostGame(range, manner, required, session).play());
        List<CaseResult> results = new ArrayList<>(runner.judge(cases, game));
        Wording wording = manner.wording();
        Optional<Boolean> rightWay = required.isPresent() ? Optional.of(true) : Phrasebook.pointsTheRightWay(wording);
        if (!rightWay.orElse(true)) {
            return failAll(
                    results,
                    "The hints are swapped: the program answers " + range.min() + " with "
                            + wording.example(Reply.HIGHER).quoted() + " and " + range.max() + " with "
                            + wording.example(Reply.LOWER).quoted() + ". Swap the two messages, or < and >.");
        }
        Secrets secrets = new Secrets(range, wins);
        long failed = results.stream().filter(result -> !result.passed()).count();
        if (failed > 0) {
            String rarity = 2 * failed >= results.size()
                    ? ""
                    : " This went wrong in " + failed + " of " + Text.count(results.size(), "game") + ". "
                            + secrets.chance(results.size());
            results.replaceAll(result ->
                    result.passed() ? result : result.withVerdict(result.verdict(), result.message() + rarity));
            return new Findings(results, List.of());
        }
        secrets.checkForHiddenLosses();
        if (secrets.distinct() == 1 && staysFixed(runner, game, wins)) {
            if (manner.answers().contains(Long.toString(secrets.smallest()))) {
                throw new Failure(
                        Verdict.NJ, "The program seems to ask for the secret instead of picking one. Play it by hand.");
            }
            return failAll(
                    results,
                    "The secret is always " + secrets.smallest()
                            + ". Pick it at random; in C or C++, call srand(time(NULL)) first.");
        }
        List<String> remarks = new ArrayList<>(results.size() > 1 ? secrets.remarks() : List.of());
        if (rightWay.isEmpty()) {
            remarks.add("It says " + wording.example(Reply.HIGHER).quoted()
                    + " when a guess is too small; use --words to check that this is the right way round.");
        }
        return new Findings(results, remarks);
    }

    /**
     * Plays on until one secret every time is under a one-in-a-million chance. The games are over a second apart, since
     * a seed from the clock changes no faster.
     */
    private boolean staysFixed(Runner runner, Runner.Script game, Map<String, Win> wins) {
        int games = (int) Math.ceil(6 / Math.log10((double) range.count()));
        for (int extra = 0; extra <= games; extra++) {
            for (long until = System.nanoTime() + (extra == 0 ? 0 : PAST_A_SECOND_NANOS); System.nanoTime() < until; ) {
                LockSupport.parkNanos(until - System.nanoTime());
            }
            runner.probe(List.of("later " + extra), game);
            if (new Secrets(range, wins).distinct() > 1) {
                return false;
            }
        }
        return true;
    }

    private static Findings failAll(List<CaseResult> results, String message) {
        return new Findings(
                results.stream()
                        .map(result -> result.withVerdict(Verdict.WA, message))
                        .toList(),
                List.of());
    }
}
