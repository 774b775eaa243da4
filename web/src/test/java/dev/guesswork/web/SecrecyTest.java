package dev.guesswork.web;

import static org.assertj.core.api.Assertions.assertThat;

import dev.guesswork.core.Range;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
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

    @ParameterizedTest
    @CsvSource({"1, 1", "1, 100", "-64, 63", "-1000000000000000, 1000000000000000"})
    void aSeedGivesBackTheSecretThatItHides(long min, long max) {
        Range range = new Range(min, max);
        Random random = new Random(1);
        for (long secret : new long[] {min, range.pick(random), max}) {
            assertThat(Seed.reveal(Seed.hide(secret, range, random), range)).isEqualTo(secret);
        }
    }

    @Test
    void oneSecretHasManySeeds() {
        Random random = new Random(1);

        assertThat(Stream.generate(() -> Seed.hide(67, Range.STANDARD, random)).limit(1000))
                .doesNotHaveDuplicates();
    }

    private static JsonNode withoutSeed(JsonNode view) {
        assertThat(view.withObject("settings").remove("seed")).isNotNull();
        return view;
    }
}
