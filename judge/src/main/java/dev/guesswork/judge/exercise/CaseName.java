package dev.guesswork.judge.exercise;

import dev.guesswork.judge.text.Text;
import java.util.Arrays;
import java.util.List;

/** Reads the numbers in the name of a case. */
public final class CaseName {
    private CaseName() {}

    /** {@code shape} is a regular expression in which {@code N} stands for a whole number. */
    public static List<Long> numbers(String name, String shape, String example) {
        if (!name.matches(shape.replace("N", "-?[0-9]{1,19}+"))) {
            throw unknown(name, example);
        }
        try {
            return Arrays.stream(name.split("[:,/]", -1)).map(Long::valueOf).toList();
        } catch (NumberFormatException tooLong) {
            throw unknown(name, example);
        }
    }

    public static IllegalArgumentException unknown(String name, String example) {
        return new IllegalArgumentException("There is no case " + Text.quote(name) + ". A case is " + example + ".");
    }
}
