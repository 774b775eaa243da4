package dev.guesswork.remainders;

import dev.guesswork.core.Match;
import dev.guesswork.core.Range;
import dev.guesswork.internal.Checks;
import dev.guesswork.internal.Claim;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;

/** The settings of a remainders game, as an immutable value: {@code RemaindersRules.standard().withMaxDivisor(6)}. */
public final class RemaindersRules {
    private static final int DIVISOR_LIMIT = 100;

    private final Range range;
    private final int maxDivisor;
    private final int guesses;

    private RemaindersRules(Range range, int maxDivisor, int guesses) {
        this.range = range;
        this.maxDivisor = maxDivisor;
        this.guesses = guesses;
    }

    /** {@return a secret from 1 to 100, divisors from 2 to 10, and 8 guesses} */
    public static RemaindersRules standard() {
        return new RemaindersRules(Range.STANDARD, 10, 8);
    }

    /**
     * {@return these rules with another range}
     *
     * @param range where the secret lies
     */
    public RemaindersRules withRange(Range range) {
        return new RemaindersRules(range, maxDivisor, guesses);
    }

    /**
     * {@return these rules with another largest divisor}
     *
     * @param maxDivisor from 2 to 100
     */
    public RemaindersRules withMaxDivisor(int maxDivisor) {
        if (maxDivisor < 2 || maxDivisor > DIVISOR_LIMIT) {
            throw new IllegalArgumentException("The largest divisor cannot be " + maxDivisor
                    + ". Choose one from 2 to the limit, " + DIVISOR_LIMIT + ".");
        }
        return new RemaindersRules(range, maxDivisor, guesses);
    }

    /**
     * {@return these rules with another limit on guesses}
     *
     * @param guesses at least 1
     */
    public RemaindersRules withGuesses(int guesses) {
        return new RemaindersRules(range, maxDivisor, Checks.guessLimit(guesses));
    }

    /** {@return where the secret lies} */
    public Range range() {
        return range;
    }

    /** {@return the largest divisor allowed; the smallest is 2} */
    public int maxDivisor() {
        return maxDivisor;
    }

    /** {@return the most guesses allowed} */
    public int guesses() {
        return guesses;
    }

    /** {@return every free clue that a game can open with, by divisor and then by remainder} */
    public List<Clue> openings() {
        List<Clue> openings = new ArrayList<>();
        for (int divisor = 2; divisor <= maxDivisor; divisor++) {
            for (int remainder = 0; remainder < divisor; remainder++) {
                if (Math.floorMod(remainder - range.min(), divisor) < range.count()) {
                    openings.add(new Clue(remainder, divisor));
                }
            }
        }
        return openings;
    }

    /**
     * {@return the position before the first guess}
     *
     * @param freeClue one of the {@link #openings}
     */
    public RemaindersPosition start(Clue freeClue) {
        return position(List.of(freeClue), List.of());
    }

    /**
     * {@return the position that some clues and wrong guesses leave, in whatever order they came}
     *
     * @param clues the clues, at least the free one
     * @param guessed the wrong guesses
     * @throws dev.guesswork.core.ConflictException if no number fits; its entries count the clues, then the guesses
     */
    public RemaindersPosition position(List<Clue> clues, List<Long> guessed) {
        if (clues.isEmpty()) {
            throw new IllegalArgumentException("There is no clue. A game starts with a free one, such as (1, 5).");
        }
        List<Claim<RemaindersPosition>> claims = new ArrayList<>();
        for (Clue clue : clues) {
            String wording = "remainder " + clue.remainder() + " by " + clue.divisor();
            claims.add(new Claim<>(wording, position -> position.given(clue)));
        }
        for (long guess : guessed) {
            claims.add(new Claim<>("not " + guess, position -> position.without(guess)));
        }
        return Claim.believeAll(range, new RemaindersPosition(this), claims);
    }

    /**
     * {@return a match with no turns yet}
     *
     * @param freeClue one of the {@link #openings}
     */
    public Match<RemaindersPosition, Move, Answer> newMatch(Clue freeClue) {
        return new Match<>(start(freeClue), OptionalInt.of(guesses));
    }

    Optional<String> objectionToDivisor(int divisor) {
        return divisor >= 2 && divisor <= maxDivisor
                ? Optional.empty()
                : Optional.of(divisor + " is not an allowed divisor. Choose one from 2 to " + maxDivisor + ".");
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof RemaindersRules that
                && range.equals(that.range)
                && maxDivisor == that.maxDivisor
                && guesses == that.guesses;
    }

    @Override
    public int hashCode() {
        return Objects.hash(range, maxDivisor, guesses);
    }
}
