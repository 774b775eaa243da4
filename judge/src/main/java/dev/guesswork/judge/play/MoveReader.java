package dev.guesswork.judge.play;

import dev.guesswork.judge.launch.Conversation;
import java.util.Optional;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/** Reads a guesser's words, and keeps the lapse that ended them. */
public final class MoveReader {
    private final Conversation conversation;
    private @Nullable Lapse lapse;

    MoveReader(Conversation conversation) {
        this.conversation = conversation;
    }

    /** A move of so many whole numbers. */
    Optional<long[]> numbers(int count) {
        long[] numbers = new long[count];
        StringJoiner move = new StringJoiner(" ");
        for (int index = 0; index < count && lapse == null; index++) {
            String word = conversation.word().orElse(null);
            if (word == null) {
                lapse = silence(move.toString());
                break;
            }
            try {
                numbers[index] = Long.parseLong(word);
                move.add(word);
            } catch (NumberFormatException notNumber) {
                lapse = new Lapse(
                        Lapse.Kind.NOT_A_MOVE, word, move.add(lineFrom(word)).toString());
            }
        }
        if (move.length() > 0) {
            conversation.heard(move.toString());
        }
        return lapse == null ? Optional.of(numbers) : Optional.empty();
    }

    /** After a win: closes the program's input, and expects it to end with nothing more to say. */
    void expectEnd() {
        conversation.closeInput();
        conversation.word().ifPresent(word -> {
            lapse = new Lapse(Lapse.Kind.TALKS_ON, word, lineFrom(word));
            conversation.heard(lapse.line());
        });
    }

    <M> Optional<M> refuse(Lapse.Kind kind, String word) {
        lapse = new Lapse(kind, word, word);
        return Optional.empty();
    }

    Optional<Lapse> lapse() {
        return Optional.ofNullable(lapse);
    }

    /** A prompt that no white space ends is still a prompt, and not a move that lacks its newline. */
    private Lapse silence(String moveSoFar) {
        String unread = conversation.unread();
        if (conversation.ending().orElseThrow().cause().isStall() && !unread.matches("[-\\p{Nd}]*+")) {
            conversation.heard(unread);
            return new Lapse(Lapse.Kind.NOT_A_MOVE, unread, unread);
        }
        return new Lapse(Lapse.Kind.NO_MOVE, moveSoFar, moveSoFar);
    }

    /** A stray word with the rest of its line, once the program has had a moment to print it. */
    private String lineFrom(String word) {
        conversation.settle();
        return (word + conversation.unread().lines().findFirst().orElse("")).strip();
    }
}
