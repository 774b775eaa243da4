package dev.guesswork.core;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.MathContext;

/**
 * The guesses that a strategy needs over a set of equally likely games. Less is better: the order is by exact mean,
 * then by worst case.
 *
 * @param totalGuesses the guesses of all the games added up
 * @param games how many games there are
 * @param worstCase the guesses of the longest game
 */
public record Effort(BigInteger totalGuesses, long games, int worstCase) implements Comparable<Effort> {
    /** {@return the guesses per game, to 34 digits} */
    public BigDecimal mean() {
        return new BigDecimal(totalGuesses).divide(BigDecimal.valueOf(games), MathContext.DECIMAL128);
    }

    @Override
    public int compareTo(Effort other) {
        int byMean = totalGuesses
                .multiply(BigInteger.valueOf(other.games))
                .compareTo(other.totalGuesses.multiply(BigInteger.valueOf(games)));
        return byMean != 0 ? byMean : Integer.compare(worstCase, other.worstCase);
    }
}
