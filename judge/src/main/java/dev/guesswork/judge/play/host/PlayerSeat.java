package dev.guesswork.judge.play.host;

import dev.guesswork.judge.launch.Conversation;
import dev.guesswork.judge.launch.Ending;
import java.util.List;
import java.util.Optional;

/** Types what a person would, each line only when the program asks for one. */
record PlayerSeat(Conversation conversation) {
    /** Hears the greeting, and answers the questions before the game. It says whether the program is still there. */
    boolean open(List<String> answers) {
        conversation.untilItAsks();
        answers.forEach(this::say);
        return conversation.ending().isEmpty();
    }

    /** The reply, unless the program had already ended, or breaks off now. */
    Optional<Printout> guess(long number) {
        return say(Long.toString(number));
    }

    /** The record of a game that the program left, by ending before the first guess or by breaking off. */
    HostRecord left(int guesses, List<HostRecord.Exchange> exchanges) {
        return brokeOff()
                ? new HostRecord(HostRecord.Outcome.BROKE_OFF, guesses, exchanges, conversation.ending())
                : new HostRecord(HostRecord.Outcome.ENDED_BEFORE_A_GUESS, guesses, exchanges, Optional.empty());
    }

    boolean brokeOff() {
        return conversation
                .ending()
                .filter(ending -> ending.cause() != Ending.Cause.FINISHED)
                .isPresent();
    }

    private Optional<Printout> say(String line) {
        if (conversation.ending().isPresent()) {
            return Optional.empty();
        }
        conversation.send(line);
        String text = conversation.untilItAsks();
        return brokeOff()
                ? Optional.empty()
                : Optional.of(new Printout(text, conversation.ending().isPresent()));
    }
}
