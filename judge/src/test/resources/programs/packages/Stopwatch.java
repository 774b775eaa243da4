import java.io.Console;

public class Stopwatch {
    public static void main(String[] arguments) {
        Console console = System.console();
        if (console == null) {
            System.exit(1);
        }
        long start = System.currentTimeMillis();
        console.readLine();
        console.readPassword("%s", "");
        console.printf("%d%n", (System.currentTimeMillis() - start) / 100);
    }
}
