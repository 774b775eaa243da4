package dev.guesswork.judge.run;

import java.math.BigDecimal;
import java.time.Duration;

/** What one run of a program may use. */
public record Limits(Duration time, int memoryMiB) {
    public static final Limits STANDARD = new Limits(Duration.ofSeconds(2), 1024);
    static final int OUTPUT_BYTES = 1 << 20;

    /** "2 seconds". */
    String timeInWords() {
        String seconds =
                BigDecimal.valueOf(time.toMillis(), 3).stripTrailingZeros().toPlainString();
        return seconds + (seconds.equals("1") ? " second" : " seconds");
    }
}
