package dev.guesswork.judge.launch;

import dev.guesswork.judge.result.Rejection;
import java.time.Duration;
import java.util.concurrent.CancellationException;

/** A way to run one program, once for each case. Several threads call it at once. */
public interface Launcher {
    /** The program's random numbers follow from the seed, where its language allows. */
    Conversation start(long seed) throws Rejection;

    /** Lets time pass on the program's clock. */
    default void pause(Duration length) {
        try {
            Thread.sleep(length.toMillis());
        } catch (InterruptedException interrupted) {
            throw new CancellationException();
        }
    }
}
