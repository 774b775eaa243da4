package dev.guesswork.benchmarks;

/** The least that a Java command can do: the yardstick for start-up. */
final class OneLine {
    private OneLine() {}

    public static void main(String[] args) {
        System.out.println("Correct!");
    }
}
