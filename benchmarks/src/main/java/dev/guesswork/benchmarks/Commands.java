package dev.guesswork.benchmarks;

import java.io.IOException;
import java.lang.ProcessBuilder.Redirect;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Starts and times whole commands. */
final class Commands {
    static final String JAVA =
            Path.of(System.getProperty("java.home"), "bin", "java").toString();

    private Commands() {}

    /** The launcher with some arguments, which are separated by spaces. */
    static List<String> guesswork(String arguments) {
        List<String> command = new ArrayList<>(List.of("./guesswork"));
        command.addAll(List.of(arguments.split(" ", -1)));
        return command;
    }

    /** Runs a command, which must succeed, and returns the seconds that it took. */
    static double seconds(List<String> command) throws IOException, InterruptedException {
        long start = System.nanoTime();
        int code = new ProcessBuilder(command)
                .redirectOutput(Redirect.DISCARD)
                .redirectError(Redirect.INHERIT)
                .start()
                .waitFor();
        if (code != 0) {
            throw new IllegalStateException(command + " ended with " + code);
        }
        return (System.nanoTime() - start) / 1e9;
    }

    /** Each command's median time. They take turns, so that a busy moment slows them all alike. */
    static double[] medians(List<List<String>> commands, int runs) throws IOException, InterruptedException {
        double[][] times = new double[commands.size()][runs];
        for (int run = 0; run < runs; run++) {
            for (int command = 0; command < commands.size(); command++) {
                times[command][run] = seconds(commands.get(command));
            }
        }
        return Arrays.stream(times)
                .mapToDouble(each -> Arrays.stream(each).sorted().toArray()[runs / 2])
                .toArray();
    }
}
