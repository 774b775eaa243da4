package dev.guesswork.classic;

import dev.guesswork.core.Position;
import dev.guesswork.core.Range;
import dev.guesswork.core.Reply;
import dev.guesswork.internal.Checks;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.LongStream;

/** The range that the secret can still be in. A guess that was already ruled out is legal, and teaches nothing. */
public final class ClassicPosition implements Position<ClassicPosition, Long, Reply> {
    private final Range allowed;
    private final Range possible;
    private final boolean over;

    ClassicPosition(Range allowed, Range possible, boolean over) {
        this.allowed = allowed;
        this.possible = possible;
        this.over = over;
    }

    /** {@return the numbers still possible} */
    public Range possible() {
        return possible;
    }

    @Override
    public long count() {
        return possible.count();
    }

    @Override
    public LongStream numbers() {
        return possible.numbers();
    }

    @Override
    public boolean isOver() {
        return over;
    }

    @Override
    public Optional<String> objection(Long guess) {
        return over ? Optional.of(Checks.GAME_OVER) : allowed.objection(guess);
    }

    @Override
    public List<Reply> replies(Long guess) {
        Checks.refuse(objection(guess));
        List<Reply> replies = new ArrayList<>();
        if (guess < possible.max()) {
            replies.add(Reply.HIGHER);
        }
        if (guess > possible.min()) {
            replies.add(Reply.LOWER);
        }
        if (possible.contains(guess)) {
            replies.add(Reply.CORRECT);
        }
        return replies;
    }

    @Override
    public ClassicPosition after(Long guess, Reply reply) {
        Checks.possible(replies(guess).contains(reply), guess, reply);
        Range left = switch (reply) {
            case HIGHER -> new Range(Math.max(possible.min(), guess + 1), possible.max());
            case LOWER -> new Range(possible.min(), Math.min(possible.max(), guess - 1));
            case CORRECT -> new Range(guess, guess);
        };
        return new ClassicPosition(allowed, left, reply == Reply.CORRECT);
    }

    /** The position with one more reply, even after a win, or nothing if no number fits it. */
    Optional<ClassicPosition> given(long guess, Reply reply) {
        ClassicPosition open = new ClassicPosition(allowed, possible, false);
        if (!open.replies(guess).contains(reply)) {
            return Optional.empty();
        }
        return Optional.of(over ? this : after(guess, reply));
    }
}
