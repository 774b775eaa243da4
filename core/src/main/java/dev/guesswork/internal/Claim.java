package dev.guesswork.internal;

import dev.guesswork.core.ConflictException;
import dev.guesswork.core.Range;
import java.util.List;
import java.util.Optional;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.function.Function;

/**
 * Something said about the secret, which may be untrue.
 *
 * @param wording how a message names it
 * @param believe gives what is known once it is added, or nothing if no number then fits
 */
public record Claim<P>(String wording, Function<P, Optional<P>> believe) {
    private static final int MOST_NAMED = 12;

    /**
     * Adds up claims whose order does not matter. If no number fits them all, the error names some that conflict, none
     * of which could be left out.
     */
    public static <P> P believeAll(Range range, P start, List<Claim<P>> claims) {
        // The first claim that fails beside the suspects is needed too. Repeat until the suspects fail alone.
        SortedSet<Integer> suspects = new TreeSet<>();
        Optional<P> givenSuspects = Optional.of(start);
        while (givenSuspects.isPresent()) {
            Optional<P> known = givenSuspects;
            int index = -1;
            while (known.isPresent()) {
                if (++index == claims.size()) {
                    return known.get();
                }
                known = known.flatMap(claims.get(index).believe);
            }
            suspects.add(index);
            givenSuspects = givenSuspects.flatMap(claims.get(index).believe);
        }
        List<String> names = suspects.stream()
                .map(index -> '"' + claims.get(index).wording + '"')
                .toList();
        throw new ConflictException(
                "No number from " + range + " fits " + together(names) + ".", List.copyOf(suspects));
    }

    private static String together(List<String> names) {
        int listed = Math.min(names.size() - 1, MOST_NAMED);
        String last = listed == names.size() - 1 ? names.get(listed) : names.size() - listed + " more";
        if (listed == 0) {
            return last;
        }
        return (listed == 1 ? "both " : "all of ") + String.join(", ", names.subList(0, listed)) + " and " + last;
    }
}
