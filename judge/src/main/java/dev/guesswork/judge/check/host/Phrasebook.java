package dev.guesswork.judge.check.host;

import dev.guesswork.core.Reply;
import dev.guesswork.judge.play.host.HintClassifier;
import dev.guesswork.judge.play.host.Printout;
import java.util.Arrays;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;

/**
 * The hints whose meaning is beyond doubt. "The number is bigger" is not among them, because that number may be the
 * secret or the guess.
 */
final class Phrasebook {
    private static final String UP = "(higher|larger|bigger|greater|up)";
    private static final String DOWN = "(lower|smaller|less|down)";
    private static final String TOO_SMALL =
            "too? (low|small|little)|zu (klein|niedrig|tief)|trop (petit|bas)|te (laag|klein)"
                    + "|(demasiado|muy) (bajo|pequeño)|troppo (basso|piccolo)|muito (baixo|pequeno)";
    private static final String TOO_BIG =
            "too? (high|big|large|great)|zu (groß|gross|hoch)|trop (grand|haut)|te (hoog|groot)"
                    + "|(demasiado|muy|troppo|muito) (alto|grande)";
    private static final Pattern SECRET_IS_HIGHER = meaning(UP, DOWN, TOO_SMALL);
    private static final Pattern SECRET_IS_LOWER = meaning(DOWN, UP, TOO_BIG);
    private static final Pattern NEGATION = Pattern.compile("\\b(not|nicht|pas|niet)\\b|n't");

    private Phrasebook() {}

    /** Whether a program's hints point the right way; nothing unless both are known, and they are opposites. */
    static Optional<Boolean> pointsTheRightWay(HintClassifier hints) {
        List<String> higher = clauses(hints.example(Reply.HIGHER));
        List<String> lower = clauses(hints.example(Reply.LOWER));
        Set<Reply> ofHigher = meanings(higher, lower);
        Set<Reply> ofLower = meanings(lower, higher);
        boolean known = ofHigher.size() == 1 && ofLower.size() == 1 && !ofHigher.equals(ofLower);
        return known ? Optional.of(ofHigher.contains(Reply.HIGHER)) : Optional.empty();
    }

    private static Pattern meaning(String way, String otherWay, String guessIsOff) {
        return Pattern.compile(String.join(
                "|",
                "(?U)\\b(" + guessIsOff + ")\\b",
                "^" + way + "( number)?( please)?$",
                "(^|\\b(please|to|should|must|now) )(go|try|guess|aim|think|pick|choose|enter) (a little |a bit |a |something )?"
                        + way + "\\b(?! than)",
                "^(my|(the )?(secret|hidden|correct|right|actual|target)) number is " + way + "\\b",
                "^(the number|it) is " + way + " than (that|your guess|#)$",
                "^your guess (# )?(is|was) " + otherWay + "\\b"));
    }

    private static Set<Reply> meanings(List<String> clauses, List<String> otherHint) {
        Set<Reply> meanings = EnumSet.noneOf(Reply.class);
        for (String clause : clauses) {
            if (!otherHint.contains(clause) && !NEGATION.matcher(clause).find()) {
                if (SECRET_IS_HIGHER.matcher(clause).find()) {
                    meanings.add(Reply.HIGHER);
                }
                if (SECRET_IS_LOWER.matcher(clause).find()) {
                    meanings.add(Reply.LOWER);
                }
            }
        }
        return meanings;
    }

    private static List<String> clauses(Printout printout) {
        return printout.lines().stream()
                .flatMap(line -> Arrays.stream(line.split("[^\\p{L}#' ]")))
                .map(String::strip)
                .toList();
    }
}
