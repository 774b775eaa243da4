package dev.guesswork.benchmarks;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;

/** Whole commands at the default sizes, beside a Java program that prints one line. */
final class StartUp {
    private static final List<String> COMMANDS = List.of(
            "referee core/src/test/resources/cases/duel/worked-example.in",
            "hint classic 50:higher",
            "hint duel 55:lower",
            "hint remainders [(1,5),(1,2)]",
            "solve classic",
            "solve duel",
            "solve remainders",
            "solve remainders --format json",
            "solve remainders --format csv");

    private StartUp() {}

    static void run() throws IOException, InterruptedException {
        List<List<String>> commands = new ArrayList<>();
        commands.add(List.of(Commands.JAVA, "-cp", "benchmarks/target/classes", OneLine.class.getName()));
        COMMANDS.forEach(arguments -> commands.add(Commands.guesswork(arguments)));
        double[] seconds = Commands.medians(commands, 21);
        Report.line("%5.0f ms         one line of Java", seconds[0] * 1000);
        for (int index = 1; index < seconds.length; index++) {
            Report.line(
                    "%5.0f ms  %4.1fx  %s",
                    seconds[index] * 1000, seconds[index] / seconds[0], COMMANDS.get(index - 1));
        }
    }
}
