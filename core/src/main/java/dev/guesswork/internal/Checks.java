package dev.guesswork.internal;

import dev.guesswork.core.Position;
import dev.guesswork.core.Range;
import java.util.Optional;

/** The refusals that every game words the same way. */
public final class Checks {
    public static final String GAME_OVER = "The game is over, so there are no more moves.";

    private Checks() {}

    public static void refuse(Optional<String> objection) {
        if (objection.isPresent()) {
            throw new IllegalArgumentException(objection.get());
        }
    }

    public static void notOver(Position<?, ?, ?> position) {
        if (position.isOver()) {
            throw new IllegalArgumentException(GAME_OVER);
        }
    }

    public static void possible(boolean possible, Object move, Object reply) {
        if (!possible) {
            throw new IllegalArgumentException("No number that is still possible gives " + reply + " to " + move + ".");
        }
    }

    public static void secret(Range range, long secret) {
        refuse(range.objection(secret).map(objection -> "The secret " + objection));
    }

    public static int guessLimit(int guesses) {
        if (guesses < 1) {
            throw new IllegalArgumentException("A limit of " + guesses + " guesses is too few. Allow at least 1.");
        }
        return guesses;
    }

    public static void sameRules(boolean same) {
        if (!same) {
            throw new IllegalArgumentException("The position and the solver have different rules.");
        }
    }

    public static void solvable(String game, Range range, int limit) {
        if (range.count() > limit) {
            throw new IllegalArgumentException("The range " + range + " has " + Words.count(range.count(), "number")
                    + ", and the limit for solving " + game + " is " + Words.grouped(limit)
                    + ". Choose a smaller range.");
        }
    }
}
