package dev.guesswork.judge.result;

import java.util.List;

/**
 * What to say first of a program that fails, since it explains the rest.
 *
 * @param alternatives each is an exercise with its flags, which the program may have been written for
 */
public record Advice(String text, List<List<String>> alternatives) {
    public static Advice of(String text) {
        return new Advice(text, List.of());
    }
}
