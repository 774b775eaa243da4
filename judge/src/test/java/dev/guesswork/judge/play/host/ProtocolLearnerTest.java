package dev.guesswork.judge.play.host;

import static org.assertj.core.api.Assertions.assertThat;

import dev.guesswork.core.Range;
import dev.guesswork.core.Reply;
import dev.guesswork.judge.Scripts;
import dev.guesswork.judge.Scripts.Answers;
import dev.guesswork.judge.Scripts.Script;
import dev.guesswork.judge.result.Rejection;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ProtocolLearnerTest {
    private static ProtocolLearner.Learnt learn(Script host) throws Rejection {
        return new ProtocolLearner(Scripts.runner(host), Range.STANDARD).learn();
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "y", "easy", "1 100", "y 1 100"})
    void theWayPastTheOpeningQuestionsIsFound(String opening) throws Rejection {
        List<String> answers = opening.isEmpty() ? List.of() : List.of(opening.split(" ", -1));
        Script host = Scripts.host(Scripts.ANY_SECRET, Scripts.saying("Больше", "Меньше", "Верно"));
        for (int at = answers.size() - 1; at >= 0; at--) {
            host = Scripts.asking(answers.get(at), host);
        }
        HostProtocol protocol = learn(host).protocol().orElseThrow();
        assertThat(protocol.answers()).isEqualTo(answers);
        assertThat(protocol.hints().example(Reply.HIGHER).quoted()).isEqualTo("\"Больше\"");
    }

    @ParameterizedTest
    @ValueSource(longs = {1, 100, 150})
    void hintsAreLearntEvenIfTheSecretIsAtAnEndOrBeyond(long secret) throws Rejection {
        HintClassifier hints = learn(Scripts.host(seed -> secret, Scripts.HONEST))
                .protocol()
                .orElseThrow()
                .hints();
        assertThat(hints.example(Reply.HIGHER).quoted()
                        + hints.example(Reply.LOWER).quoted())
                .isEqualTo("\"Too low.\"\"Too high.\"");
    }

    @Test
    void aProgramThatTakesOneGuessStillShowsItsHints() throws Rejection {
        assertThat(learn(Scripts.host(seed -> 40, (secret, guess, turn) -> guess < secret ? "Low" : "High"))
                        .protocol())
                .isPresent();
    }

    @Test
    void aProgramWithNoHintsLeavesExamples() throws Rejection {
        List<Long> runs = new ArrayList<>();
        var learnt = learn(Scripts.host(seed -> 40, Scripts.saying("No.", "No.", "Yes."))
                .andThen((program, seed) -> runs.add(seed))::accept);
        assertThat(runs).as("four runs of each experiment").hasSize(4 * 17);
        assertThat(learnt.protocol()).isEmpty();
        assertThat(learnt.alwaysFails()).isFalse();
        assertThat(learnt.examples()).extracting(HostRecord.Exchange::guess).containsExactly(1L, 100L);
    }

    @ParameterizedTest
    @CsvSource({"loops, 1", "crashes, 68", "exits, 68"})
    void aProgramThatNeverAsksAlwaysFailsAndASlowOneIsTriedOnce(String then, int runs) throws Rejection {
        AtomicInteger started = new AtomicInteger();
        var learnt = learn((program, seed) -> {
            started.incrementAndGet();
            Scripts.printing("", then).accept(program, seed);
        });
        assertThat(learnt).isEqualTo(new ProtocolLearner.Learnt(Optional.empty(), true, List.of()));
        assertThat(started).hasValue(runs);
    }

    @Test
    void anOpeningThatWinsGamesIsPreferredToOneThatOnlyShowsHints() throws Rejection {
        Answers threeGuesses = (secret, guess, turn) -> turn < 3 ? Scripts.HONEST.to(secret, guess, turn) : "Too low.";
        var learnt =
                learn((program, seed) -> program.print("Type easy, or guess: ").read(line -> {
                    boolean easy = line.equals("easy");
                    if (!easy) {
                        program.write(line);
                    }
                    Scripts.host(any -> 40, easy ? Scripts.HONEST : threeGuesses)
                            .accept(program, seed);
                }));
        assertThat(learnt.protocol().map(HostProtocol::answers)).contains(List.of("easy"));
    }
}
