package dev.guesswork.web;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import tools.jackson.databind.JsonNode;

class CoachApiTest {
    @RegisterExtension
    static final Client client = new Client();

    @Test
    void againstTheAdversaryHintBestPlayAndReviewAgree() {
        // Here the move with the best average, 12:1, does not promise a win within 3 guesses.
        String settings = "game=remainders&mode=adversary&max=1068&maxDivisor=12&opening=11&guesses=3";
        JsonNode hint = client.play(settings).get("hint");
        JsonNode end = client.play(settings, "12:1", "2:1", "2:1");

        assertThat(hint).isEqualTo(Client.json("{'divisor': 10, 'guess': 1}"));
        assertThat(end.at("/bestPlay/0/move")).isEqualTo(hint);
        assertThat(end.at("/bestPlay/2/reply").stringValue()).isEqualTo("correct");
        assertThat(end.at("/reviews/0/steps/0"))
                .isEqualTo(Client.json("{'turn': 1, 'wasBest': false, 'best': " + hint + ", 'cost': 1.0}"));
        assertThat(end.at("/reviews/0/par").stringValue()).startsWith("Par is 3 guesses");
    }

    @Test
    void onlyTheFiguresAreRounded() {
        JsonNode review = client.play("game=classic&secret=80", 74, 92, 80).at("/reviews/0");

        assertThat(review.at("/steps/1/cost").doubleValue()).isEqualTo(2.0 / 26);
        assertThat(review.at("/figures/1").stringValue()).isEqualTo("0.07 guesses");
    }
}
