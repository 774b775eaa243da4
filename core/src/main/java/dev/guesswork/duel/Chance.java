package dev.guesswork.duel;

import java.math.BigDecimal;
import java.math.MathContext;

/**
 * A player's exact chance of winning. More is better.
 *
 * @param wins the starting secrets with which the player wins
 * @param games the starting secrets still possible
 */
public record Chance(int wins, int games) implements Comparable<Chance> {
    /** {@return the chance from 0 to 1, to 34 digits} */
    public BigDecimal probability() {
        return BigDecimal.valueOf(wins).divide(BigDecimal.valueOf(games), MathContext.DECIMAL128);
    }

    @Override
    public int compareTo(Chance other) {
        return Long.compare((long) wins * other.games, (long) other.wins * games);
    }
}
