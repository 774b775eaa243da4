package dev.guesswork.judge.exercise;

import dev.guesswork.core.Range;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.OptionalInt;
import java.util.SortedSet;
import java.util.SplittableRandom;
import java.util.TreeSet;
import java.util.function.Function;

/**
 * The cases to play, in order.
 *
 * @param exhaustive whether they are all that the exercise has
 */
public record Cases(List<String> names, boolean exhaustive) {
    public static final String ADVERSARY = "adversary";

    private static final int MOST_WITHOUT_SAMPLING = 10_000;
    private static final int AUTOMATIC_SAMPLE = 1_000;

    /** A secret, and which of its games: counted from 0. */
    record Pick(long secret, int variant) {}

    /**
     * Chooses among the games of some secrets. A sample starts with both ends, their neighbours and the middle, then
     * takes the adversary, and draws the rest.
     */
    static Cases choose(
            Range secrets,
            int variants,
            boolean hasAdversary,
            OptionalInt sample,
            long seed,
            Function<Pick, String> name) {
        long games = Math.min(secrets.count(), Integer.MAX_VALUE) * variants;
        long all = games + (hasAdversary ? 1 : 0);
        long size = Math.min(all, sample.orElse(games > MOST_WITHOUT_SAMPLING ? AUTOMATIC_SAMPLE : (int) all));
        long[] landmarks = {
            secrets.min(),
            secrets.max(),
            secrets.min() + 1,
            secrets.max() - 1,
            secrets.min() + (secrets.count() - 1) / 2
        };
        boolean withAdversary = hasAdversary && (size == all || size > landmarks.length);

        SortedSet<Pick> picks =
                new TreeSet<>(Comparator.comparingLong(Pick::secret).thenComparingInt(Pick::variant));
        SplittableRandom random = new SplittableRandom(seed);
        for (int draw = 0; picks.size() < size - (withAdversary ? 1 : 0); draw++) {
            long secret = draw < landmarks.length ? landmarks[draw] : secrets.pick(random);
            if (secrets.contains(secret)) {
                picks.add(new Pick(secret, random.nextInt(variants)));
            }
        }
        List<String> names = new ArrayList<>(picks.stream().map(name).toList());
        if (withAdversary) {
            names.add(ADVERSARY);
        }
        return new Cases(names, size == all);
    }
}
