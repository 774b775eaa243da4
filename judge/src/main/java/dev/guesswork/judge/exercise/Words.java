package dev.guesswork.judge.exercise;

import dev.guesswork.core.Reply;
import dev.guesswork.judge.text.Text;
import java.util.Arrays;
import java.util.List;

/** The wording of the three replies. {@code higher} means that the secret is above the guess. */
public record Words(String higher, String lower, String correct) {
    public static final Words STANDARD = new Words("higher", "lower", "correct");

    /** Reads {@code HIGHER,LOWER,CORRECT}. */
    public static Words parse(String list) {
        List<String> words =
                Arrays.stream(list.split(",", -1)).map(String::strip).toList();
        if (words.size() != 3
                || words.contains("")
                || words.stream().distinct().count() != 3
                || !Text.printable(list).equals(list)) {
            throw new IllegalArgumentException("--words cannot be " + Text.quote(list)
                    + ". Give three different replies, such as higher,lower,correct.");
        }
        return new Words(words.get(0), words.get(1), words.get(2));
    }

    public String of(Reply reply) {
        return switch (reply) {
            case HIGHER -> higher;
            case LOWER -> lower;
            case CORRECT -> correct;
        };
    }
}
