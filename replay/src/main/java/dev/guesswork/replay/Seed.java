package dev.guesswork.replay;

import dev.guesswork.core.Range;
import java.math.BigInteger;
import java.util.random.RandomGenerator;
import java.util.regex.Pattern;

/**
 * Keeps a secret from being read at a glance. It is a disguise and not a cipher.
 *
 * <p>A seed is 16 hexadecimal digits, and its secret is {@code min + (seed * MULTIPLIER mod PRIME) mod count}. Links
 * hold seeds, so this must never change: another disguise needs another link version.
 */
final class Seed {
    private static final BigInteger PRIME = BigInteger.valueOf((1L << 61) - 1);
    private static final BigInteger MULTIPLIER = BigInteger.valueOf(1_425_089_352_415_399_811L);
    private static final BigInteger INVERSE = MULTIPLIER.modInverse(PRIME);
    private static final Pattern FORM = Pattern.compile("[0-9a-fA-F]{16}");

    private Seed() {}

    /** One of the many seeds for a secret, so that the same secret does not give the same link twice. */
    static String hide(long secret, Range range, RandomGenerator random) {
        long laps = random.nextLong(PRIME.longValueExact() / range.count());
        BigInteger place = BigInteger.valueOf(secret - range.min() + laps * range.count());
        String digits = place.multiply(INVERSE).mod(PRIME).toString(16);
        return "0".repeat(16 - digits.length()) + digits;
    }

    static long reveal(String seed, Range range) {
        if (!FORM.matcher(seed).matches()) {
            throw new IllegalArgumentException("The seed " + Input.quote(seed)
                    + " is not 16 hexadecimal digits. If it came in a link, check that all of the link was copied.");
        }
        long place = new BigInteger(seed, 16).multiply(MULTIPLIER).mod(PRIME).longValueExact();
        return range.min() + place % range.count();
    }
}
