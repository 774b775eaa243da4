package dev.guesswork.classic;

import dev.guesswork.core.Match;
import dev.guesswork.core.Range;
import dev.guesswork.core.Reply;
import dev.guesswork.internal.Checks;
import dev.guesswork.internal.Claim;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;

/** The settings of a classic game, as an immutable value: {@code ClassicRules.standard().withGuesses(7)}. */
public final class ClassicRules {
    private final Range range;
    private final OptionalInt guesses;

    private ClassicRules(Range range, OptionalInt guesses) {
        this.range = range;
        this.guesses = guesses;
    }

    /** {@return a secret from 1 to 100, and no limit on guesses} */
    public static ClassicRules standard() {
        return new ClassicRules(Range.STANDARD, OptionalInt.empty());
    }

    /**
     * {@return these rules with another range}
     *
     * @param range where the secret lies
     */
    public ClassicRules withRange(Range range) {
        return new ClassicRules(range, guesses);
    }

    /**
     * {@return these rules with a limit on guesses}
     *
     * @param guesses at least 1
     */
    public ClassicRules withGuesses(int guesses) {
        return new ClassicRules(range, OptionalInt.of(Checks.guessLimit(guesses)));
    }

    /** {@return where the secret lies} */
    public Range range() {
        return range;
    }

    /** {@return the most guesses allowed, if there is a limit} */
    public OptionalInt guesses() {
        return guesses;
    }

    /** {@return the position before the first guess} */
    public ClassicPosition start() {
        return new ClassicPosition(range, range, false);
    }

    /**
     * {@return the position that some guesses and their replies leave}
     *
     * @param guesses the guesses
     * @param replies the reply to each
     * @throws dev.guesswork.core.ConflictException if no number fits
     */
    public ClassicPosition position(List<Long> guesses, List<Reply> replies) {
        if (guesses.size() != replies.size()) {
            throw new IllegalArgumentException("Every guess needs one reply.");
        }
        List<Claim<ClassicPosition>> claims = new ArrayList<>();
        for (int turn = 0; turn < guesses.size(); turn++) {
            claims.add(claim(guesses.get(turn), replies.get(turn)));
        }
        return Claim.believeAll(range, start(), claims);
    }

    /** {@return a match with no turns yet} */
    public Match<ClassicPosition, Long, Reply> newMatch() {
        return new Match<>(start(), guesses);
    }

    private static Claim<ClassicPosition> claim(long guess, Reply reply) {
        String relation = switch (reply) {
            case HIGHER -> "higher than ";
            case LOWER -> "lower than ";
            case CORRECT -> "it is ";
        };
        return new Claim<>(relation + guess, position -> position.given(guess, reply));
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof ClassicRules that && range.equals(that.range) && guesses.equals(that.guesses);
    }

    @Override
    public int hashCode() {
        return Objects.hash(range, guesses);
    }
}
