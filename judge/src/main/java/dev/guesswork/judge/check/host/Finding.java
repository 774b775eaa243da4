package dev.guesswork.judge.check.host;

import dev.guesswork.judge.play.host.Dialogue;
import dev.guesswork.judge.play.host.Evidence;
import dev.guesswork.judge.play.host.Secret;
import dev.guesswork.judge.result.Check;
import dev.guesswork.judge.result.Fault;
import java.util.Optional;

/**
 * What one check makes of the evidence.
 *
 * @param message for a check that has no fault: what went well, or what is in the way
 * @param shown the run that shows a fault
 */
public record Finding(Optional<Fault> fault, boolean isBlocked, String message, Optional<Dialogue> shown) {
    static Finding passed(String message) {
        return new Finding(Optional.empty(), false, message, Optional.empty());
    }

    static Finding failed(Fault fault, Dialogue shown) {
        return new Finding(Optional.of(fault), false, "", Optional.of(shown));
    }

    /** The advice is for the teacher. */
    static Finding unknown(String advice) {
        return new Finding(Optional.of(Fault.Kind.CANNOT_TELL.because(advice)), false, "", Optional.empty());
    }

    public static Finding blockedBy(String check) {
        return new Finding(Optional.empty(), true, Check.blockedBy(check), Optional.empty());
    }

    /** For a game that could not be brought about: blocked by the fault that explains it, or else unknown. */
    static Finding unseen(Evidence evidence, String what) {
        if (evidence.fairGames().stream()
                .anyMatch(game -> game.dialogue().last().breakdown().isPresent())) {
            return blockedBy("runs");
        }
        if (evidence.unsteady().isPresent()
                || evidence.protocol().givesNoHints()
                || evidence.protocol().limit().orElse(HintsCheck.FEWEST_GUESSES) < HintsCheck.FEWEST_GUESSES) {
            return blockedBy("hints");
        }
        if (isOutOfReach(evidence)) {
            return blockedBy("range");
        }
        return WinCheck.isMissing(evidence)
                ? blockedBy("win")
                : unknown("The judge could not bring about " + what + ". Try it by hand.");
    }

    /** Whether every secret lay beyond the guesses that the program takes. */
    static boolean isOutOfReach(Evidence evidence) {
        return evidence.survey().holdsDice()
                && evidence.survey().secrets().stream().allMatch(Secret::isOutOfReach)
                && !evidence.survey().hasSeveralSecrets();
    }
}
