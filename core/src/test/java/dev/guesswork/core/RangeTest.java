package dev.guesswork.core;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.util.SplittableRandom;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;

class RangeTest {
    @Test
    void theWidestRangeIsCountedWithoutOverflow() {
        assertThat(new Range(-Range.LIMIT, Range.LIMIT).count()).isEqualTo(2_000_000_000_000_000_001L);
    }

    @Test
    void aRangeIsAValue() {
        assertThat(new Range(1, 100))
                .isEqualTo(Range.STANDARD)
                .hasSameHashCodeAs(Range.STANDARD)
                .isNotIn(new Range(2, 100), new Range(1, 99))
                .doesNotHaveSameHashCodeAs(new Range(1, 99));
    }

    @Test
    void aBoundPastTheLimitIsNamed() {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> new Range(-Range.LIMIT, Range.LIMIT + 1))
                .withMessageStartingWith("max 1000000000000000001 is past the limit");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> new Range(-Range.LIMIT - 1, 1))
                .withMessageStartingWith("min -1000000000000000001 is past the limit");
    }

    @Test
    void boundsOutOfOrderAreRefused() {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> new Range(2, 1))
                .withMessageStartingWith("min 2 is above max 1.");
    }

    @Test
    void everyNumberCanBePickedAndNoOther() {
        SplittableRandom random = new SplittableRandom(1);
        assertThat(LongStream.range(0, 100).map(draw -> new Range(-1, 2).pick(random)))
                .containsOnly(-1L, 0L, 1L, 2L);
    }
}
