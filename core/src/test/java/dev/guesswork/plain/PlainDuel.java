package dev.guesswork.plain;

import java.util.HashMap;
import java.util.Map;

/**
 * The duel by plain search: every guess tried, memoised on the position shifted to start at 0. It shares no code with
 * the product, and serves as the tests' oracle and the benchmarks' baseline.
 */
public final class PlainDuel {
    /** {@code low} and {@code high} are the starting secrets that each end stands for; a lone number has both. */
    public record State(int size, int low, int high, boolean tomToMove) {
        int weight(int number) {
            return number == 0 ? low : number == size - 1 ? high : 1;
        }

        @Override
        public int hashCode() {
            return ((size * 1021 + low) * 1021 + high) * 2 + (tomToMove ? 1 : 0);
        }

        @Override
        public boolean equals(Object other) {
            return other instanceof State that
                    && size == that.size
                    && low == that.low
                    && high == that.high
                    && tomToMove == that.tomToMove;
        }
    }

    private final boolean fair;
    private final Map<State, Integer> memo = new HashMap<>();

    public PlainDuel(boolean fair) {
        this.fair = fair;
    }

    public int tomWins(State state) {
        Integer known = memo.get(state);
        if (known != null) {
            return known;
        }
        int best = tomWins(state, 0);
        for (int guess = 1; guess < state.size; guess++) {
            int wins = tomWins(state, guess);
            best = state.tomToMove ? Math.max(best, wins) : Math.min(best, wins);
        }
        memo.put(state, best);
        return best;
    }

    public int tomWins(State state, int guess) {
        int hit = state.weight(guess);
        boolean rigged = !fair && !state.tomToMove;
        int movedUp = rigged && guess + 1 < state.size ? hit : 0;
        int movedDown = rigged && movedUp == 0 ? hit : 0;
        return (state.tomToMove ? hit : 0)
                + part(state, 0, guess - 1, 0, movedDown)
                + part(state, guess + 1, state.size - 1, movedUp, 0);
    }

    private int part(State state, int from, int to, int toLow, int toHigh) {
        if (from > to) {
            return 0;
        }
        int low = state.weight(from) + toLow + (from == to ? toHigh : 0);
        int high = from == to ? low : state.weight(to) + toHigh;
        return tomWins(new State(to - from + 1, low, high, !state.tomToMove));
    }
}
