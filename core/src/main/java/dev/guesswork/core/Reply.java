package dev.guesswork.core;

/** What a guess earns in classic and in duel. */
public enum Reply {
    /** The secret is above the guess. */
    HIGHER,
    /** The secret is below the guess. */
    LOWER,
    /** The guess is the secret. */
    CORRECT;

    /**
     * {@return the truthful reply to a guess}
     *
     * @param secret the hidden number
     * @param guess the number guessed
     */
    public static Reply of(long secret, long guess) {
        if (secret == guess) {
            return CORRECT;
        }
        return secret > guess ? HIGHER : LOWER;
    }
}
