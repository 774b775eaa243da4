package dev.guesswork.duel;

import dev.guesswork.core.Match;
import dev.guesswork.core.Range;
import dev.guesswork.core.Reply;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The settings of a duel, as an immutable value: {@code DuelRules.standard().withFair(true)}. */
public final class DuelRules {
    private final Range range;
    private final boolean fair;

    private DuelRules(Range range, boolean fair) {
        this.range = range;
        this.fair = fair;
    }

    /** {@return a secret from 1 to 100, and a rigged referee} */
    public static DuelRules standard() {
        return new DuelRules(Range.STANDARD, false);
    }

    /**
     * {@return these rules with another range}
     *
     * @param range where the secret lies
     */
    public DuelRules withRange(Range range) {
        return new DuelRules(range, fair);
    }

    /**
     * {@return these rules with or without the rig}
     *
     * @param fair true for a referee who never moves the secret
     */
    public DuelRules withFair(boolean fair) {
        return new DuelRules(range, fair);
    }

    /** {@return where the secret lies} */
    public Range range() {
        return range;
    }

    /** {@return whether the referee never moves the secret} */
    public boolean isFair() {
        return fair;
    }

    /** {@return the position before Tom's first guess} */
    public DuelPosition start() {
        return new DuelPosition(this);
    }

    /** {@return a match with no turns yet} */
    public Match<DuelPosition, Long, Reply> newMatch() {
        return new Match<>(start());
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof DuelRules that && range.equals(that.range) && fair == that.fair;
    }

    @Override
    public int hashCode() {
        return Objects.hash(range, fair);
    }
}
