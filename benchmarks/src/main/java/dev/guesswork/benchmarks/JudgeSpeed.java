package dev.guesswork.benchmarks;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.List;

/** The whole judge command beside a bare C harness, and the time that a class takes. It needs gcc and Python. */
final class JudgeSpeed {
    private static final String HARNESS = "benchmarks/target/harness";
    private static final String GUESSER = "benchmarks/target/guesser";
    private static final int STUDENTS = 40;

    private JudgeSpeed() {}

    static void run() throws IOException, InterruptedException {
        Commands.seconds(List.of("gcc", "-O2", "-o", HARNESS, "benchmarks/harness.c"));
        Commands.seconds(List.of("gcc", "-O2", "-o", GUESSER, "examples/classic/guesser.c"));
        Process where = new ProcessBuilder("python3", "-c", "import sys; print(sys.executable)").start();
        String python = new String(where.getInputStream().readAllBytes(), UTF_8).strip();

        compare(5000, "examples/classic/guesser.c", List.of(GUESSER));
        compare(500, "examples/classic/guesser.py", List.of(python, "examples/classic/guesser.py"));
    }

    /** Half the class writes Python, a quarter Java and a quarter C. */
    static void runClass() throws IOException, InterruptedException {
        Path gallery = Path.of("judge/src/test/resources/programs/hosts/right");
        List<String> programs =
                List.of("prompt_without_newline.py", "asks_name.py", "PlayAgain.java", "never_flushes.c");
        Path folder = Files.createDirectories(Path.of("benchmarks/target/class"));
        for (int student = 0; student < STUDENTS; student++) {
            String program = programs.get(student % programs.size());
            Files.copy(
                    gallery.resolve(program),
                    folder.resolve(student + "-" + program),
                    StandardCopyOption.REPLACE_EXISTING);
        }
        for (int games : new int[] {200, 20}) {
            double seconds = Commands.seconds(Commands.guesswork("judge host " + folder + " --sample " + games));
            Report.line("%d students, %d games each: %.0f s", STUDENTS, games, seconds);
        }
    }

    /** The judge's time includes its start, its compiling and its report. */
    private static void compare(int games, String source, List<String> program)
            throws IOException, InterruptedException {
        List<String> harness = new ArrayList<>(List.of(HARNESS, Integer.toString(games)));
        harness.addAll(program);
        double[] seconds = Commands.medians(
                List.of(harness, Commands.guesswork("judge classic " + source + " --max " + games)), 3);
        Report.line(
                "%s, %d games: harness %.1f s, judge %.1f s, %.2fx",
                source, games, seconds[0], seconds[1], seconds[1] / seconds[0]);
    }
}
