package dev.guesswork.remainders;

/** What a move earns: {@link Win#CORRECT} for a right guess, and a {@link Clue} for a wrong one. */
public sealed interface Answer permits Answer.Win, Clue {
    /** The answer that ends the game. */
    enum Win implements Answer {
        /** The guess is the secret. */
        CORRECT
    }
}
