/**
 * Rules, matches, exact solvers and reviews for three number-guessing games.
 *
 * <p>Start at {@link dev.guesswork.classic.Classic}, {@link dev.guesswork.duel.Duel} or
 * {@link dev.guesswork.remainders.Remainders}. Nothing here does I/O or keeps global state. A bad argument raises an
 * {@link java.lang.IllegalArgumentException} whose message is a plain sentence, fit to show to a player.
 */
module dev.guesswork.core {
    requires static transitive org.jspecify;

    exports dev.guesswork.core;
    exports dev.guesswork.classic;
    exports dev.guesswork.duel;
    exports dev.guesswork.remainders;
}
