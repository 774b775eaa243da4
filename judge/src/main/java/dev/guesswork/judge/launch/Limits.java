package dev.guesswork.judge.launch;

import java.time.Duration;

/** What one run of a program may use. */
public record Limits(Duration time, int memoryMiB) {
    public static final Limits STANDARD = new Limits(Duration.ofSeconds(2), 1024);
    static final int OUTPUT_BYTES = 1 << 20;
    static final long FILE_BYTES = 64 << 20;
}
