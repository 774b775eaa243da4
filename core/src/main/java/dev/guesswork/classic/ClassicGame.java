package dev.guesswork.classic;

import dev.guesswork.core.Host;
import dev.guesswork.core.Match;
import dev.guesswork.core.Reply;

/** A classic game to guess in: a match together with its host. Get one from {@link Classic#newGame(long)}. */
public final class ClassicGame {
    private final Match<ClassicPosition, Long, Reply> match;
    private final Host<ClassicPosition, Long, Reply> host;

    ClassicGame(ClassicRules rules, long secret) {
        this.match = rules.newMatch();
        this.host = Classic.host(rules, secret);
    }

    /**
     * Makes a guess.
     *
     * @param guess a number in the rules' range
     * @return where the secret is, seen from the guess
     * @throws IllegalArgumentException if the guess is out of range or the game is over
     */
    public Reply guess(long guess) {
        return match.play(guess, host);
    }

    /** {@return whether the secret has been guessed or the guesses have run out} */
    public boolean isOver() {
        return match.isOver();
    }

    /** {@return the match so far, to ask a solver about or to review} */
    public Match<ClassicPosition, Long, Reply> match() {
        return match;
    }
}
