package dev.guesswork.judge.play.host;

import dev.guesswork.core.Reply;
import dev.guesswork.judge.launch.Conversation;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * Runs that give the same opening answers, and then guess a small number and a large one. Half of them start with
 * each, so that words which belong to the first or the second turn appear on both sides alike.
 */
public record Experiment(List<String> answers, long small, long large) {
    /** No reply is understood yet, so a run that gets to its end is {@code UNCLEAR}. */
    public HostRecord run(HostCase run, Conversation conversation) {
        PlayerSeat seat = new PlayerSeat(conversation);
        List<HostRecord.Exchange> exchanges = new ArrayList<>();
        if (!seat.open(answers)) {
            return seat.left(0, exchanges);
        }
        for (long guess : run.number() % 2 == 0 ? List.of(small, large) : List.of(large, small)) {
            seat.guess(guess)
                    .ifPresent(reply -> exchanges.add(new HostRecord.Exchange(guess, reply, Reply.CORRECT, 0)));
        }
        return seat.brokeOff()
                ? seat.left(0, exchanges)
                : new HostRecord(HostRecord.Outcome.UNCLEAR, 0, exchanges, Optional.empty());
    }

    /** The replies to one of the two numbers, where it was the first guess (turn 0) or the second. */
    private static Stream<HostRecord.Exchange> exchanges(List<HostRecord> runs, long guess, int turn) {
        return runs.stream()
                .flatMap(run -> run.exchanges().stream().skip(turn).limit(1))
                .filter(exchange -> exchange.guess() == guess);
    }

    private static Stream<Printout> replies(List<HostRecord> runs, long guess, int turn) {
        return exchanges(runs, guess, turn).map(HostRecord.Exchange::reply);
    }

    /** A first reply to each number, as far as there is one. */
    List<HostRecord.Exchange> examples(List<HostRecord> runs) {
        return Stream.concat(
                        exchanges(runs, small, 0).limit(1),
                        exchanges(runs, large, 0).limit(1))
                .toList();
    }

    boolean showsADifference(List<HostRecord> runs) {
        return Stream.concat(replies(runs, small, 0), replies(runs, large, 0))
                        .map(Printout::lines)
                        .distinct()
                        .count()
                > 1;
    }

    Optional<HostProtocol> protocol(List<HostRecord> runs, int tries) {
        boolean answersTwice = runs.stream().anyMatch(run -> run.exchanges().size() > 1);
        return HintClassifier.learn(
                        Stream.concat(replies(runs, small, 0), replies(runs, small, 1))
                                .toList(),
                        Stream.concat(replies(runs, large, 0), replies(runs, large, 1))
                                .toList(),
                        answersTwice ? tries : tries / 2)
                .map(hints -> new HostProtocol(answers, hints));
    }
}
