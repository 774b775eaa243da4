package dev.guesswork.judge.play.host;

import dev.guesswork.judge.launch.Conversation;
import dev.guesswork.judge.launch.Ending;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Types what a person would, each line only when the program asks for one. */
public final class PlayerSeat {
    private final HostCase game;
    private final Conversation conversation;
    private final List<String> typed = new ArrayList<>();
    private final List<Printout> heard = new ArrayList<>();

    /** Hears the greeting, and gives the answers. */
    public PlayerSeat(HostCase game, Conversation conversation, List<String> answers) {
        this.game = game;
        this.conversation = conversation;
        hear();
        answers.forEach(this::say);
    }

    /** The reply. A program that has ended is told nothing, and its last words stand. */
    public Printout say(String line) {
        if (!last().ended()) {
            typed.add(line);
            conversation.send(line);
            hear();
        }
        return last();
    }

    public Printout last() {
        return heard.get(heard.size() - 1);
    }

    boolean holdsDice() {
        return conversation.holdsDice();
    }

    Dialogue dialogue() {
        return new Dialogue(game, List.copyOf(typed), List.copyOf(heard), conversation.transcript());
    }

    private void hear() {
        Printout printout = new Printout(conversation.untilItAsks(), conversation.ending());
        // Python's exit("You win") prints to standard error, where a person would see it too.
        Optional<Ending> chosen = printout.ending()
                .filter(end -> end.exitCode() == 1 && printout.breakdown().isEmpty());
        heard.add(chosen.map(end -> printout.followedBy(new Printout(end.errors(), chosen)))
                .orElse(printout));
    }
}
