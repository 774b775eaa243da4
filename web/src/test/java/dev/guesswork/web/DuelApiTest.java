package dev.guesswork.web;

import static dev.guesswork.web.Client.each;
import static dev.guesswork.web.Client.json;
import static org.assertj.core.api.Assertions.assertThat;

import dev.guesswork.replay.Games;
import dev.guesswork.replay.Request;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tools.jackson.databind.JsonNode;

class DuelApiTest {
    @RegisterExtension
    static final Client client = new Client();

    @Test
    void thePuzzlesExampleEndsWithItsShiftAndAReviewForEachSide() {
        JsonNode view = client.play("game=duel&mode=both&secret=35", 55, 20, 36, 35, 34);

        assertThat(each(view.get("turns"), "/reply")).containsExactly("lower", "higher", "lower", "lower", "correct");
        assertThat(view.get("player").stringValue()).isEqualTo("tom");
        assertThat(view.get("shifts")).isEqualTo(json("[{'turn': 4, 'from': 35, 'to': 34}]"));
        assertThat(each(view.get("reviews"), "/player")).containsExactly("tom", "jerry");
    }

    @Test
    void aFairRefereeLetsJerryWin() {
        JsonNode view = client.play("game=duel&mode=both&secret=35&fair=true", 55, 35);

        assertThat(view.get("player").stringValue()).isEqualTo("jerry");
        assertThat(view.get("shifts")).isEmpty();
    }

    @Test
    void theComputerOpensWhenThePlayerIsJerry() {
        JsonNode view = client.play("game=duel&mode=jerry&secret=1");

        assertThat(each(view.get("turns"), "/player")).containsExactly("tom");
        assertThat(view.get("player").stringValue()).isEqualTo("jerry");
    }

    @Test
    void aRandomDuelNeverStartsLost() {
        Random random = new Random(1);
        Request request = new Request(Map.of("game", "duel", "mode", "jerry", "max", "3", "fair", "true"), List.of());

        assertThat(Stream.generate(() -> Games.play(request, random)).limit(100))
                .allMatch(view -> view.get("over").equals(false));
    }

    @Test
    void aChosenSecretOrALoneNumberMayStillStartLost() {
        assertThat(winner("game=duel&mode=jerry&secret=50")).isEqualTo("tom");
        assertThat(winner("game=duel&mode=jerry&max=1")).isEqualTo("tom");
    }

    @ParameterizedTest
    @CsvSource({"tom, false, 83", "jerry, false, 17", "tom, true, 50"})
    void followingTheHintsWinsAsOftenAsBestPlay(String side, boolean fair, long wins) {
        assertThat(IntStream.rangeClosed(1, 100)
                        .mapToObj(secret -> winner("game=duel&mode=" + side + "&fair=" + fair + "&secret=" + secret))
                        .filter(side::equals)
                        .count())
                .isEqualTo(wins);
    }

    private static String winner(String settings) {
        List<JsonNode> guesses = new ArrayList<>();
        JsonNode view = client.play(settings);
        while (view.has("hint")) {
            guesses.add(view.get("hint"));
            view = client.play(settings, guesses.toArray());
        }
        return view.get("player").stringValue();
    }
}
