package dev.guesswork.duel;

import java.util.function.DoubleConsumer;

/** The tables behind {@link DuelSolver}, whose comment gives the recurrence and why they are exact. */
final class JerryWins {
    private final boolean fair;

    /** By whether secrets were moved to the low end, whether any were to the high end, and the valid range's size. */
    private final int[][][] tomToMove;

    private final int[][][] jerryToMove;

    JerryWins(int maxSize, boolean fair, DoubleConsumer progress) {
        this.fair = fair;
        tomToMove = new int[2][2][maxSize + 1];
        jerryToMove = new int[2][2][maxSize + 1];
        for (int size = 2; size <= maxSize; size++) {
            fill(Player.JERRY, size, 0, maxSize);
            fill(Player.TOM, size, 0, maxSize);
            fill(Player.TOM, size, 1, maxSize);
            progress.accept(Math.pow((double) size / maxSize, 2));
        }
    }

    /** Jerry's wins after a guess with {@code below} and {@code above} valid numbers on its two sides. */
    int afterGuess(Player player, int below, int above, int toMin, int toMax) {
        if (player == Player.TOM) {
            return jerryToMove(below, toMin, 0) + jerryToMove(above, 0, toMax);
        }
        if (fair) {
            return 1 + tomToMove(below, 0, 0) + tomToMove(above, 0, 0);
        }
        int hit = 1 + (below == 0 ? toMin : 0) + (above == 0 ? toMax : 0);
        if (above > 0) {
            return tomToMove(below, toMin, 0) + tomToMove(above, hit, toMax);
        }
        return below > 0 ? tomToMove(below, toMin, hit) : hit;
    }

    private int tomToMove(int size, int toMin, int toMax) {
        return tomToMove[Math.min(toMin, 1)][Math.min(toMax, 1)][size];
    }

    private int jerryToMove(int size, int toMin, int toMax) {
        // A last number is worth every secret on it, so it is the one value that the tables cannot hold.
        return size == 1
                ? afterGuess(Player.JERRY, 0, 0, toMin, toMax)
                : jerryToMove[Math.min(toMin, 1)][Math.min(toMax, 1)][size];
    }

    /** Fills the entries in which one end has {@code few} moved secrets, and checks one against {@code most}. */
    private void fill(Player player, int size, int few, int most) {
        int[][][] table = player == Player.TOM ? tomToMove : jerryToMove;
        table[few][few][size] = withBestGuess(player, size, few, few);
        if (few == 0) {
            table[1][0][size] = withBestGuess(player, size, 1, 0);
            table[0][1][size] = withBestGuess(player, size, 0, 1);
        }
        if (table[1][few][size] != withBestGuess(player, size, most, few)
                || table[few][1][size] != withBestGuess(player, size, few, most)) {
            throw new AssertionError("A second moved secret changes the value of " + size + " numbers");
        }
    }

    private int withBestGuess(Player player, int size, int toMin, int toMax) {
        int best = afterGuess(player, 0, size - 1, toMin, toMax);
        for (int below = 1; below < size; below++) {
            int value = afterGuess(player, below, size - 1 - below, toMin, toMax);
            best = player == Player.JERRY ? Math.max(best, value) : Math.min(best, value);
        }
        return best;
    }
}
