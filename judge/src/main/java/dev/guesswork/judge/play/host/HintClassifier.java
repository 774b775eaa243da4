package dev.guesswork.judge.play.host;

import dev.guesswork.core.Reply;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * How one program says "higher" and "lower", learnt from its replies to the smallest and the largest guess. A hint's
 * marks are the {@linkplain Printout#features features} that those replies usually have on one side and lack on the
 * other. "Usually", because a guess may have won, or the secret may have been out of range.
 */
public final class HintClassifier {
    /** By how much more often a mark must appear on its own side: the first if any passes it, else the second. */
    private static final double[] MARGINS = {0.74, 0.5};

    private final Set<String> higher;
    private final Set<String> lower;
    private final Printout higherExample;
    private final Printout lowerExample;
    private final Set<String> familiar = new HashSet<>();
    private final Set<String> prompts;
    private final int hintLines;

    private HintClassifier(Set<String> higher, Set<String> lower, List<Printout> toMin, List<Printout> toMax) {
        this.higher = higher;
        this.lower = lower;
        List<Printout> highs = having(higher, toMin);
        List<Printout> lows = having(lower, toMax);
        higherExample = highs.get(0);
        lowerExample = lows.get(0);
        hintLines = Math.max(linesWith(higher, higherExample), linesWith(lower, lowerExample));
        highs.forEach(printout -> familiar.addAll(printout.features()));
        lows.forEach(printout -> familiar.addAll(printout.features()));
        prompts = highs.stream().map(Printout::prompt).collect(Collectors.toCollection(HashSet::new));
        prompts.retainAll(lows.stream().map(Printout::prompt).toList());
    }

    /** Nothing, if the two sides cannot be told apart. Each list has {@code tries} replies, less any that never came. */
    public static Optional<HintClassifier> learn(List<Printout> toMin, List<Printout> toMax, int tries) {
        Set<String> higher = marks(toMin, toMax, tries);
        Set<String> lower = marks(toMax, toMin, tries);
        boolean clear = !higher.isEmpty()
                && !lower.isEmpty()
                && !having(higher, toMin).isEmpty()
                && !having(lower, toMax).isEmpty();
        return clear ? Optional.of(new HintClassifier(higher, lower, toMin, toMax)) : Optional.empty();
    }

    /** The hint in a reply, or {@link Reply#CORRECT} for a reply that has none. */
    Reply classify(Printout printout) {
        // A win may list the game's hints, so when the game stops only the lines where a hint belongs are read.
        Set<String> features = (goesOn(printout) ? printout : printout.firstLines(hintLines)).features();
        // A win may happen to use a hint's word, as in "high score", so words alone count only while the game goes on.
        boolean wordsSuffice = goesOn(printout) && !features.containsAll(higher) && !features.containsAll(lower);
        boolean isHigher = features.containsAll(wordsSuffice ? words(higher) : higher);
        boolean isLower = features.containsAll(wordsSuffice ? words(lower) : lower);
        return isHigher == isLower ? Reply.CORRECT : isHigher ? Reply.HIGHER : Reply.LOWER;
    }

    /** Whether the program seems to ask for another guess. */
    boolean goesOn(Printout printout) {
        return !printout.ended() && (prompts.isEmpty() || prompts.contains(printout.prompt()));
    }

    /** Whether a reply has anything in it that the hints and their prompts do not. */
    boolean isNews(Printout printout) {
        return !familiar.containsAll(printout.features());
    }

    public Printout example(Reply hint) {
        return hint == Reply.HIGHER ? higherExample : lowerExample;
    }

    private static Set<String> marks(List<Printout> side, List<Printout> otherSide, int tries) {
        Map<String, Integer> lead = new HashMap<>();
        side.forEach(printout -> printout.features().forEach(feature -> lead.merge(feature, 1, Integer::sum)));
        otherSide.forEach(printout -> printout.features().forEach(feature -> lead.merge(feature, -1, Integer::sum)));
        Set<String> marks = new HashSet<>();
        for (int margin = 0; margin < MARGINS.length && marks.isEmpty(); margin++) {
            double needed = MARGINS[margin] * tries;
            lead.forEach((feature, count) -> {
                if (count > needed) {
                    marks.add(feature);
                }
            });
        }
        return marks;
    }

    private static int linesWith(Set<String> marks, Printout example) {
        int lines = 1;
        while (!example.firstLines(lines).features().containsAll(marks)) {
            lines++;
        }
        return lines;
    }

    private static Set<String> words(Set<String> marks) {
        Set<String> words = marks.stream().filter(mark -> !mark.contains(" ")).collect(Collectors.toSet());
        return words.isEmpty() ? marks : words;
    }

    private static List<Printout> having(Set<String> marks, List<Printout> printouts) {
        return printouts.stream()
                .filter(printout -> printout.features().containsAll(marks))
                .toList();
    }
}
