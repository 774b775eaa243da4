package dev.guesswork.duel;

/**
 * The closed form of a duel: with how many of a position's starting secrets Jerry wins, when both sides play best.
 * The manual's page on solving proves it.
 */
final class JerryWins {
    /** Against a rigged referee, this many more numbers give Jerry one more win. */
    static final int PERIOD = 6;

    /** No larger range is an exception to the period. */
    static final int LARGEST_EXCEPTION = 6;

    private JerryWins() {}

    static long from(DuelPosition position) {
        long size = position.count();
        boolean jerry = position.player() == Player.JERRY;
        if (size == 1) {
            return jerry ? position.games() : 0;
        }
        if (position.rules().isFair()) {
            return jerry ? (size + 1) / 2 : size / 2;
        }
        boolean movedToMin = position.movedToMin() > 0;
        boolean movedToMax = position.movedToMax() > 0;
        if (jerry) {
            boolean extra = (movedToMax && size >= 3) || (movedToMin && size == 3);
            return (size + 2) / PERIOD + size % 2 + (extra ? 1 : 0);
        }
        boolean extra = movedToMin && movedToMax && size % 2 == 0 && size <= LARGEST_EXCEPTION;
        return (size - 1) / PERIOD + (size + 1) % 2 + (extra ? 1 : 0);
    }

    static long after(DuelPosition position, long guess) {
        long wins = 0;
        for (var reply : position.replies(guess)) {
            wins += from(position.after(guess, reply));
        }
        return wins;
    }
}
