package dev.guesswork.replay;

import static org.assertj.core.api.Assertions.assertThat;

import dev.guesswork.core.Range;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SeedTest {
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
}
