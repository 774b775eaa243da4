package dev.guesswork.coach;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.fail;

import java.math.BigDecimal;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;

/** Reads sentences as a player would. Each must have a known form, and what it claims must hold. */
final class FactCheck {
    private static final Pattern NUMBER = Pattern.compile("-?\\d+(,\\d{3})*(\\.\\d+)?");

    /** The numbers in a text, in order. */
    record Numbers(List<BigDecimal> all) {
        static Numbers in(String text) {
            return new Numbers(NUMBER.matcher(text)
                    .results()
                    .map(number -> new BigDecimal(number.group().replace(",", "")))
                    .toList());
        }

        BigDecimal at(int index) {
            return all.get(index);
        }

        long whole(int index) {
            return at(index).longValueExact();
        }

        boolean are(long... expected) {
            boolean same = all.size() == expected.length;
            for (int index = 0; same && index < expected.length; index++) {
                same = whole(index) == expected[index];
            }
            return same;
        }
    }

    /** A sentence with # for each of its numbers, and what must be so for it to be true. */
    record Claim(String form, Predicate<Numbers> holds) {}

    private final Set<String> known = new HashSet<>();
    private final Set<String> heard = new HashSet<>();

    static Claim claim(String form, Predicate<Numbers> holds) {
        return new Claim(form, holds);
    }

    static Claim claim(String form, boolean holds) {
        return new Claim(form, none -> holds);
    }

    void check(String sentence, Object context, Claim... claims) {
        String form = NUMBER.matcher(sentence).replaceAll("#");
        for (Claim claim : claims) {
            known.add(claim.form());
        }
        for (Claim claim : claims) {
            if (claim.form().equals(form) && claim.holds().test(Numbers.in(sentence))) {
                heard.add(form);
                return;
            }
        }
        fail("\"%s\" is false or unknown in %s", sentence, context);
    }

    /** A claim that no game drew out has not been tested. */
    void assertEveryClaimWasHeard() {
        assertThat(heard).isNotEmpty().containsExactlyInAnyOrderElementsOf(known);
    }
}
