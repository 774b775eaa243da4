package dev.guesswork.judge.play.host;

import dev.guesswork.core.Reply;
import dev.guesswork.judge.launch.Ending;
import java.util.List;
import java.util.Optional;

/**
 * What happened in one game against a program.
 *
 * @param guesses how many were made, with any that got no reply
 * @param ending the one that {@code BROKE_OFF} the game, and no later one
 */
public record HostRecord(Outcome outcome, int guesses, List<Exchange> exchanges, Optional<Ending> ending) {
    public enum Outcome {
        WON,
        /** It crashed, or went over a limit. */
        BROKE_OFF,
        ENDED_BEFORE_A_GUESS,
        ENDED_WITHOUT_A_WIN,
        /** The last reply is neither a hint nor anything new. */
        SAID_NOTHING,
        /** The last reply is no known hint, and yet the same game goes on. */
        UNCLEAR,
        /** The hints lead past an end of the range. */
        LEADS_OUTSIDE,
        /** The first guess, made again, got the opposite hint. */
        CHANGED_ITS_MIND,
        /** Two neighbours got opposite hints. */
        LEAVES_NO_NUMBER
    }

    /** A guess and its reply, with how many numbers were possible before. A reply with no hint means CORRECT. */
    public record Exchange(long guess, Printout reply, Reply meaning, long possible) {
        /** The next number in the hint's direction. */
        public long beyond() {
            return meaning == Reply.HIGHER ? guess + 1 : guess - 1;
        }

        public Reply opposite() {
            return meaning == Reply.HIGHER ? Reply.LOWER : Reply.HIGHER;
        }
    }

    public Exchange last() {
        return exchanges.get(exchanges.size() - 1);
    }

    public boolean isOverLimit() {
        return ending.filter(end -> end.cause().isOverLimit()).isPresent();
    }
}
