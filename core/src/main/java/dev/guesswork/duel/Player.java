package dev.guesswork.duel;

/** A side of the duel. */
public enum Player {
    /** Guesses first. His hits always count. */
    TOM,
    /** Guesses second. A rigged referee moves the secret away from his hits whenever it can. */
    JERRY;

    /** {@return the other side} */
    public Player opponent() {
        return this == TOM ? JERRY : TOM;
    }

    /** {@return "Tom" or "Jerry"} */
    @Override
    public String toString() {
        return this == TOM ? "Tom" : "Jerry";
    }
}
