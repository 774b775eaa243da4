package dev.guesswork.judge.host;

import dev.guesswork.judge.run.Failure;
import dev.guesswork.judge.run.Session;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentSkipListMap;
import java.util.stream.Stream;

/**
 * Runs that give the same opening answers, and then guess a small number and a large one. Half of them start with
 * each, so that words which belong to the first or the second turn appear on both sides alike.
 */
final class Experiment {
    private final List<String> answers;
    private final long small;
    private final long large;
    private final Map<String, List<Speech>> smallFirst = new ConcurrentSkipListMap<>();
    private final Map<String, List<Speech>> largeFirst = new ConcurrentSkipListMap<>();

    Experiment(List<String> answers, long small, long large) {
        this.answers = answers;
        this.small = small;
        this.large = large;
    }

    List<String> answers() {
        return answers;
    }

    /** The name ends in the run's number. */
    void run(String name, Session session) throws Failure {
        boolean even = name.charAt(name.length() - 1) % 2 == 0;
        Map<String, List<Speech>> replies = even ? smallFirst : largeFirst;
        Guest guest = Guest.seated(session, answers);
        Speech first = guest.guess(even ? small : large);
        replies.put(name, List.of(first));
        if (!first.ended()) {
            replies.put(name, List.of(first, guest.guess(even ? large : small)));
        }
    }

    boolean showsADifference() {
        return Stream.concat(turn(smallFirst, 0), turn(largeFirst, 0))
                        .map(Speech::lines)
                        .distinct()
                        .count()
                > 1;
    }

    /** A sentence with an example of each reply, or empty. */
    String observation() {
        return turn(smallFirst, 0)
                .flatMap(toSmall -> turn(largeFirst, 0)
                        .map(toLarge -> " It answered " + small + " with " + toSmall.quoted() + " and " + large
                                + " with " + toLarge.quoted() + "."))
                .findFirst()
                .orElse("");
    }

    Optional<Manner> manner(int runs) {
        boolean answersTwice = Stream.concat(turn(smallFirst, 1), turn(largeFirst, 1))
                .findAny()
                .isPresent();
        return Wording.learn(
                        Stream.concat(turn(smallFirst, 0), turn(largeFirst, 1)).toList(),
                        Stream.concat(turn(largeFirst, 0), turn(smallFirst, 1)).toList(),
                        answersTwice ? runs : runs / 2)
                .map(wording -> new Manner(answers, wording));
    }

    private static Stream<Speech> turn(Map<String, List<Speech>> replies, int turn) {
        return replies.values().stream().flatMap(run -> run.stream().skip(turn).limit(1));
    }
}
