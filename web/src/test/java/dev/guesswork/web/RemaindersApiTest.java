package dev.guesswork.web;

import static dev.guesswork.web.Client.each;
import static dev.guesswork.web.Client.json;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import tools.jackson.databind.JsonNode;

class RemaindersApiTest {
    @RegisterExtension
    static final Client client = new Client();

    @Test
    void theMissionsExampleEarnsItsClues() {
        JsonNode view = client.play("game=remainders&secret=11&opening=5", "2:99", "3:91", "6:41", "4:71");

        assertThat(view.get("clue")).isEqualTo(json("{'remainder': 1, 'divisor': 5}"));
        assertThat(each(view.get("turns"), "/reply/remainder")).containsExactly("1", "2", "5", "3");
        assertThat(view.get("possible")).isEqualTo(json("[{'min': 11, 'max': 11}]"));
        assertThat(view.get("guessesLeft").intValue()).isEqualTo(4);
    }

    @Test
    void aRightLastGuessWins() {
        JsonNode view = client.play("game=remainders&secret=-7&min=-10&guesses=1", "2:-7");

        assertThat(view.at("/turns/0"))
                .isEqualTo(json("{'move': {'divisor': 2, 'guess': -7}, 'reply': 'correct', 'count': 1}"));
        assertThat(view.get("won").booleanValue()).isTrue();
    }

    @Test
    void theAdversaryPicksTheFreeClueUnlessItsDivisorIsGiven() {
        assertThat(client.play("game=remainders&mode=adversary").get("count").intValue())
                .isEqualTo(50);
        assertThat(client.play("game=remainders&mode=adversary&opening=7")
                        .at("/clue/divisor")
                        .intValue())
                .isEqualTo(7);
    }

    @Test
    void reversePlayFindsEveryNumberWithinThreeGuesses() {
        String settings = "game=remainders&mode=reverse&opening=3";
        for (int secret = 1; secret <= 100; secret++) {
            List<Object> answers = new ArrayList<>();
            JsonNode view = client.play(settings);
            while (view.has("question")) {
                boolean right = view.at("/question/guess").asInt(0) == secret;
                answers.add(
                        right
                                ? "correct"
                                : secret % view.at("/question/divisor").intValue());
                view = client.play(settings, answers.toArray());
            }
            assertThat(each(view.get("turns"), "/move/guess"))
                    .hasSizeLessThanOrEqualTo(3)
                    .endsWith(String.valueOf(secret));
        }
    }

    @Test
    void reversePlayNamesTheAnswersInConflict() {
        assertThat(client.refusal("game=remainders&mode=reverse&opening=2&maxDivisor=2", 1, 0))
                .isEqualTo("No number from 1 to 100 fits both \"remainder 1 by 2\" and \"remainder 0 by 2\".");
    }
}
