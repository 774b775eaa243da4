package dev.guesswork.judge.play.host;

import dev.guesswork.judge.result.Case;
import java.util.List;
import java.util.stream.IntStream;

/** A game by its number. The purpose is empty for one that counts, and otherwise gives it other random numbers. */
public record HostCase(String purpose, long number) implements Case {
    public static List<HostCase> numbered(String purpose, int from, int until) {
        return IntStream.range(from, until)
                .mapToObj(number -> new HostCase(purpose, number))
                .toList();
    }

    @Override
    public String name() {
        return (purpose + " " + number).strip();
    }
}
