package dev.guesswork.web;

import static dev.guesswork.web.Client.each;
import static dev.guesswork.web.Client.json;
import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import tools.jackson.databind.JsonNode;

class ClassicApiTest {
    @RegisterExtension
    static final Client client = new Client();

    @Test
    void aGameInProgressHasExactlyThePromisedFields() {
        assertThat(client.play("mode=adversary&guesses=7", 20)).isEqualTo(json("""
                {'settings': {'v': 1, 'game': 'classic', 'mode': 'adversary', 'min': 1, 'max': 100, 'guesses': 7},
                 'over': false, 'won': false, 'turns': [{'move': 20, 'reply': 'higher', 'count': 80}],
                 'startCount': 100, 'count': 80, 'possible': [{'min': 21, 'max': 100}], 'guessesLeft': 6, 'hint': 60}
                """));
    }

    @Test
    void aWinBringsBestPlayOnTheSameSecretAndAReview() {
        JsonNode view = client.play("secret=67", 10, 67);

        assertThat(view.get("secret").intValue()).isEqualTo(67);
        assertThat(each(view.get("bestPlay"), "/move")).containsExactly("50", "75", "62", "68", "65", "66", "67");
        assertThat(view.at("/reviews/0/steps/0"))
                .isEqualTo(json("{'turn': 1, 'wasBest': false, 'best': 50, 'cost': 0.55}"));
        assertThat(view.at("/reviews/0").propertyNames())
                .containsExactly("steps", "skill", "luck", "par", "advice", "measure", "figures");
    }

    @Test
    void runningOutOfGuessesRevealsTheSecret() {
        JsonNode view = client.play("secret=67&guesses=1", 50);

        assertThat(view.get("over").booleanValue()).isTrue();
        assertThat(view.get("won").booleanValue()).isFalse();
        assertThat(view.get("secret").intValue()).isEqualTo(67);
    }

    @Test
    void aGameAgainstTheAdversaryHasNoLuck() {
        assertThat(client.play("mode=adversary&max=1", 1).at("/reviews/0").propertyNames())
                .contains("skill")
                .doesNotContain("luck");
    }

    @Test
    void theWidestRangeIsCountedExactly() {
        JsonNode view = client.play("min=-1000000000000000&max=1000000000000000");

        assertThat(view.get("count").longValue())
                .isEqualTo(2_000_000_000_000_001L)
                .isLessThan(1L << 53);
    }

    @Test
    void reversePlayAsksUntilItIsRight() {
        assertThat(client.play("mode=reverse", "higher").get("question").intValue())
                .isEqualTo(75);
        assertThat(client.play("mode=reverse", "higher", " Correct ").get("possible"))
                .isEqualTo(json("[{'min': 75, 'max': 75}]"));
    }

    @Test
    void reversePlayNamesTheAnswersInConflict() {
        assertThat(client.refusal("mode=reverse&max=7", "higher", "lower", "lower"))
                .isEqualTo("No number from 1 to 7 fits both \"higher than 4\" and \"lower than 5\".");
    }
}
