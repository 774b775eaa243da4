package dev.guesswork.remainders;

import dev.guesswork.core.Effort;
import dev.guesswork.core.GuessSolver;
import dev.guesswork.internal.Checks;
import dev.guesswork.remainders.MeanSearch.Plan;
import java.math.BigInteger;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.function.DoubleConsumer;

/**
 * Solves remainders by exhaustive search.
 *
 * <p>A move deals the numbers still possible, less its guess, into classes by remainder. Over all {@code n} numbers it
 * needs {@code n} guesses plus the best total of each class, and a position's total is that of its best move. These
 * shortcuts keep the search exact:
 *
 * <ul>
 *   <li>Shifting a position only renames its remainders, so positions are remembered shifted to start at 0.
 *   <li>Knowing more never hurts, because a player may ignore it. So a divisor is dropped when another splits the
 *       numbers at least as finely, and only numbers that are still possible are guessed.
 *   <li>Numbers that agree on every divisor can be swapped for each other, so one of them is tried as the guess. When
 *       all agree, they are guessed one by one.
 *   <li>A guess finds one number and leaves a class of at least {@code (n - 1) / classes}. Applied again and again,
 *       that caps how many numbers any strategy finds within so many guesses, which bounds both the total and the worst
 *       case from below. A move whose bound cannot beat the best so far is not searched.
 * </ul>
 */
public final class RemaindersSolver implements GuessSolver<RemaindersPosition, Move> {
    private static final int MAX_NUMBERS = 10_000;
    private static final int MAX_DIVISOR = 20;

    private final RemaindersRules rules;
    private final Splits.Catalogue catalogue;
    private final MeanSearch meanSearch = new MeanSearch();
    private final ForceSearch forceSearch = new ForceSearch();

    /**
     * Makes a solver, which searches only when asked.
     *
     * @param rules rules with a range of at most 10,000 numbers and divisors up to 20
     * @throws IllegalArgumentException if they are past either limit
     */
    public RemaindersSolver(RemaindersRules rules) {
        Checks.solvable("remainders", rules.range(), MAX_NUMBERS);
        if (rules.maxDivisor() > MAX_DIVISOR) {
            throw new IllegalArgumentException(
                    "The divisors go up to " + rules.maxDivisor() + ", and the limit for solving remainders is "
                            + MAX_DIVISOR + ". Choose a smaller largest divisor.");
        }
        this.rules = rules;
        this.catalogue = new Splits.Catalogue(rules);
    }

    /** {@return a best move, whose guess is always still possible} */
    @Override
    public Move best(RemaindersPosition position) {
        Checks.notOver(position);
        Plan plan = meanSearch.best(shape(position));
        return move(position, plan.divisor(), plan.bit());
    }

    @Override
    public Effort value(RemaindersPosition position, Move move) {
        long total = position.count();
        int longest = 0;
        for (Answer answer : position.replies(move)) {
            if (answer instanceof Clue) {
                Plan plan = meanSearch.best(shape(position.after(move, answer)));
                total += plan.total();
                longest = Math.max(longest, plan.worst());
            }
        }
        return new Effort(BigInteger.valueOf(total), position.count(), 1 + longest);
    }

    @Override
    public int guessesToForce(RemaindersPosition position) {
        return position.isOver() ? 0 : forceSearch.guessesToForce(shape(position));
    }

    /**
     * {@return what best play achieves over every game: each secret, with each divisor for the free clue}
     *
     * @param progress is told the share of the work that is done, from 0 to 1
     */
    public Effort solve(DoubleConsumer progress) {
        List<Clue> openings = rules.openings();
        long total = 0;
        int worst = 0;
        for (int done = 0; done < openings.size(); done++) {
            Plan plan = meanSearch.best(shape(rules.start(openings.get(done))));
            total += plan.total();
            worst = Math.max(worst, plan.worst());
            progress.accept((done + 1.0) / openings.size());
        }
        return new Effort(BigInteger.valueOf(total), rules.range().count() * (rules.maxDivisor() - 1), worst);
    }

    /**
     * {@return the free clue that an {@link dev.guesswork.core.Adversary} would give}
     *
     * @param openings some or all of {@link RemaindersRules#openings}
     */
    public Clue hardest(List<Clue> openings) {
        Comparator<RemaindersPosition> byDifficulty =
                Comparator.comparingInt(this::guessesToForce).thenComparingLong(RemaindersPosition::count);
        return Collections.max(openings, Comparator.comparing(rules::start, byDifficulty));
    }

    /**
     * Rebuilds a position from clues alone, for a player who has no memory of guesses, as in {@code checkio}. Wherever
     * a clue's divisor is the one that this solver would have asked, it assumes that its guess was made and missed,
     * unless that would leave no number. Fed its own moves, it therefore plays perfectly.
     *
     * @param clues the clues, oldest first, starting with the free one
     * @return the position to move from
     * @throws IllegalArgumentException if there is no clue, or no number fits them all
     */
    public RemaindersPosition recall(List<Clue> clues) {
        RemaindersPosition now = rules.position(clues, List.of());
        RemaindersPosition then = rules.start(clues.get(0));
        for (Clue clue : clues.subList(1, clues.size())) {
            Move move = best(then);
            if (move.divisor() == clue.divisor() && now.without(move.guess()).isPresent()) {
                now = now.without(move.guess()).orElseThrow();
                then = then.after(move, clue);
            } else {
                then = then.given(clue).orElseThrow();
            }
        }
        return now;
    }

    /** A move that wins within {@link #guessesToForce}, whatever the secret. */
    Move forcingMove(RemaindersPosition position) {
        ForceSearch.Plan plan = forceSearch.best(shape(position));
        return move(position, plan.divisor(), plan.bit());
    }

    private static Move move(RemaindersPosition position, int divisor, int bit) {
        Candidates candidates = position.candidates();
        return new Move(divisor, candidates.smallest() + bit * candidates.step());
    }

    private Shape shape(RemaindersPosition position) {
        Checks.sameRules(rules.range().equals(position.rules().range())
                && rules.maxDivisor() == position.rules().maxDivisor());
        return Shape.of(position.candidates(), catalogue);
    }
}
