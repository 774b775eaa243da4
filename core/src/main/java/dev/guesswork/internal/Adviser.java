package dev.guesswork.internal;

import dev.guesswork.core.Match;
import dev.guesswork.core.Position;

/** What a game of one player has to teach about a mistake. */
@FunctionalInterface
public interface Adviser<P extends Position<P, M, R>, M, R> {
    String onMistake(P position, M move, M best);

    /** The advice on a whole match, which best play is sure to win within {@code enough} guesses. */
    default String onMatch(Match<P, M, R> match, Findings<M> findings, int enough) {
        return findings.advice(
                step -> onMistake(match.turns().get(step.turn() - 1).before(), step.move(), step.best()),
                match.isWon()
                        ? "Keep doing just this, and try a bigger range to see if you still can."
                        : "Keep playing like this, but allow yourself " + Words.count(enough, "guess")
                                + " to be sure of a win.");
    }
}
