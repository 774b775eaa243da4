package dev.guesswork.judge;

import dev.guesswork.core.Range;
import dev.guesswork.judge.exercise.Exercise;
import dev.guesswork.judge.launch.Conversation;
import dev.guesswork.judge.launch.ScriptedProgram;
import dev.guesswork.judge.play.Runner;
import dev.guesswork.judge.play.host.HintClassifier;
import dev.guesswork.judge.play.host.HostGame;
import dev.guesswork.judge.play.host.HostProtocol;
import dev.guesswork.judge.play.host.HostRecord;
import dev.guesswork.judge.play.host.Printout;
import dev.guesswork.judge.result.Case;
import dev.guesswork.judge.result.CaseResult;
import dev.guesswork.judge.result.Rejection;
import java.time.Duration;
import java.util.List;
import java.util.OptionalInt;
import java.util.concurrent.Executor;
import java.util.function.BiConsumer;
import java.util.function.DoubleConsumer;
import java.util.function.LongUnaryOperator;

/** Scripted guessers and hosts, and the ways to judge them with no process. */
public final class Scripts {
    /** Writes the steps of one run, given its seed. */
    public interface Script extends BiConsumer<ScriptedProgram, Long> {}

    /** What a host prints after a guess, with turns from 1. It then asks again, or crashes, if the text says so. */
    public interface Answers {
        String to(long secret, long guess, int turn);
    }

    public static final String AGAIN = "\nGuess? ";
    public static final String CRASH = "ValueError";
    public static final LongUnaryOperator ANY_SECRET = seed -> 1 + seed % 100;
    public static final Answers HONEST = saying("Too low.", "Too high.", "You got it!");

    private Scripts() {}

    public static Runner runner(Script script) {
        return runner(script, 1, false, 0);
    }

    public static Runner runner(Script script, int jobs, boolean skipsNone, long seed) {
        return runner(script, jobs, skipsNone, seed, done -> {});
    }

    public static Runner runner(Script script, int jobs, boolean skipsNone, long seed, DoubleConsumer progress) {
        Executor threads = jobs == 1 ? Runnable::run : job -> new Thread(job).start();
        return new Runner(
                ScriptedProgram.launcher((program, dice) -> script.accept(program, dice.seed())),
                new Runner.Settings(jobs, skipsNone, seed),
                threads,
                progress);
    }

    public static Conversation converse(Script script) {
        ScriptedProgram program = new ScriptedProgram();
        script.accept(program, 0L);
        return program.converse();
    }

    public static <C extends Case> Exercise.Findings examine(Exercise<C> exercise, int sample, Script script)
            throws Rejection {
        return exercise.examine(
                runner(script), exercise.cases(OptionalInt.of(sample), 0).list());
    }

    public static <C extends Case> CaseResult play(Exercise<C> exercise, String name, Script script) throws Rejection {
        return exercise.examine(runner(script), List.of(exercise.caseNamed(name)))
                .cases()
                .get(0);
    }

    /** Prints a text, with a newline for each semicolon, and then {@code exits}, {@code reads}, {@code loops} or {@code crashes}. */
    public static Script printing(String text, String then) {
        return (program, seed) -> {
            if (!text.isEmpty()) {
                program.print(text.replace(';', '\n'));
            }
            switch (then) {
                case "exits" -> program.exit(0, "");
                case "reads" -> readForEver(program);
                case "loops" -> program.work(Duration.ofHours(1));
                case "crashes" -> program.exit(1, CRASH);
                default -> throw new IllegalArgumentException(then);
            }
        };
    }

    /** A classic guesser that takes the secret to be from {@code low} to {@code high}. */
    public static Script halving(long low, long high) {
        long guess = low + (high - low) / 2;
        return (program, seed) -> program.print(guess + "\n").read(reply -> {
            if (!reply.equals("correct")) {
                (reply.equals("higher") ? halving(guess + 1, high) : halving(low, guess - 1)).accept(program, seed);
            }
        });
    }

    public static Answers saying(String tooLow, String tooHigh, String win) {
        return (secret, guess, turn) -> guess == secret ? win : (guess < secret ? tooLow : tooHigh) + AGAIN;
    }

    public static Script host(LongUnaryOperator secretOfSeed, Answers answers) {
        return (program, seed) -> listen(program.print("Guess? "), secretOfSeed.applyAsLong(seed), answers, 1);
    }

    /** Asks a question first, and ends at any other answer. */
    public static Script asking(String answer, Script then) {
        return (program, seed) -> program.print("Ready? ").read(line -> {
            if (line.equals(answer)) {
                then.accept(program, seed);
            }
        });
    }

    /** The protocol of a host that gives these hints. */
    public static HostProtocol protocol(String tooLow, String tooHigh) {
        return new HostProtocol(
                List.of(),
                HintClassifier.learn(
                                List.of(new Printout(tooLow + AGAIN, false)),
                                List.of(new Printout(tooHigh + AGAIN, false)),
                                1)
                        .orElseThrow());
    }

    /** One game from 1 to 100, against a host whose hints are known to be those of {@link #HONEST}. */
    public static HostRecord game(Script host) {
        return new HostGame(Range.STANDARD, protocol("Too low.", "Too high."), converse(host)).play();
    }

    private static void listen(ScriptedProgram program, long secret, Answers answers, int turn) {
        program.read(line -> {
            String answer = line.matches("-?\\d+") ? answers.to(secret, Long.parseLong(line), turn) : CRASH;
            if (answer.equals(CRASH)) {
                program.exit(1, CRASH);
            } else if (answer.endsWith("? ")) {
                listen(program.print(answer), secret, answers, turn + 1);
            } else {
                program.print(answer + "\n");
            }
        });
    }

    private static void readForEver(ScriptedProgram program) {
        program.read(line -> readForEver(program));
    }
}
