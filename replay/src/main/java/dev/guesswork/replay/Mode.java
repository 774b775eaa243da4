package dev.guesswork.replay;

/** Who holds the number in a game of one player. */
enum Mode {
    /** The computer has a secret. */
    NORMAL,
    /** The computer fixes no secret, and gives the hardest truthful reply. */
    ADVERSARY,
    /** The player has a secret, so the moves of a request are replies to the computer's questions. */
    REVERSE
}
