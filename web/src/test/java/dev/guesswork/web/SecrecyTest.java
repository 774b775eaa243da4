package dev.guesswork.web;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tools.jackson.databind.JsonNode;

class SecrecyTest {
    @RegisterExtension
    static final Client client = new Client();

    @ParameterizedTest
    @CsvSource({
        "game=classic, 67, 99, 50",
        "game=remainders&opening=5, 11, 71, 6:41",
        "game=duel&mode=tom, 1, 2, 90",
        "game=duel&mode=both, 35, 21, 55 20 36 35"
    })
    void twoSecretsThatEarnTheSameRepliesGetTheSameResponse(String settings, int one, int other, String moves) {
        Object[] played = moves.split(" ", -1);

        assertThat(withoutSeed(client.play(settings + "&secret=" + one, played)))
                .isEqualTo(withoutSeed(client.play(settings + "&secret=" + other, played)));
    }

    private static JsonNode withoutSeed(JsonNode view) {
        assertThat(view.withObject("settings").remove("seed")).isNotNull();
        return view;
    }
}
