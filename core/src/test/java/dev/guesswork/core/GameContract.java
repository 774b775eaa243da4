package dev.guesswork.core;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.function.BiConsumer;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.junit.jupiter.api.Test;

/** What every game promises, checked on seeded random play at small, negative and extreme ranges. */
public abstract class GameContract<P extends Position<P, M, R>, M, R> {
    private static final List<Range> RANGES = List.of(
            new Range(1, 1),
            new Range(1, 12),
            new Range(-7, 5),
            new Range(Range.LIMIT - 9, Range.LIMIT),
            new Range(-Range.LIMIT, -Range.LIMIT + 9));

    protected abstract P start(Range range, long secret);

    protected abstract Host<P, M, R> host(Range range, long secret);

    /** Every legal move that guesses the number, and perhaps some illegal ones. */
    protected abstract List<M> moves(long guess);

    @Test
    void theHostOnlyGivesRepliesThatThePositionAllows() {
        forEveryTurn((turn, host) -> assertThat(turn.before().replies(turn.move()))
                .contains(turn.reply())
                .doesNotHaveDuplicates());
    }

    @Test
    void theSecretIsAlwaysStillPossible() {
        forEveryTurn((turn, host) -> assertThat(turn.after().numbers()).contains(host.reveal(turn.after())));
    }

    @Test
    void everyReplyLeavesSomeOfTheSameNumbersInOrder() {
        forEveryTurn((turn, host) -> {
            for (R reply : turn.before().replies(turn.move())) {
                P after = turn.before().after(turn.move(), reply);
                assertThat(after.numbers())
                        .isNotEmpty()
                        .isSorted()
                        .hasSize((int) after.count())
                        .isSubsetOf(turn.before().numbers().boxed().toList());
            }
        });
    }

    @Test
    void aReplyThatOnlyAnotherMoveOrPositionGivesIsRefused() {
        Set<R> heard = new HashSet<>();
        forEveryTurn((turn, host) -> {
            heard.add(turn.reply());
            List<R> possible = turn.before().replies(turn.move());
            heard.stream()
                    .filter(reply -> !possible.contains(reply))
                    .forEach(reply -> assertThatIllegalArgumentException()
                            .isThrownBy(() -> turn.before().after(turn.move(), reply)));
        });
    }

    @Test
    void aWinLeavesOneNumberAndNoLegalMove() {
        forEveryTurn((turn, host) -> {
            P after = turn.after();
            if (after.isOver()) {
                assertThat(after.count()).isOne();
                assertThat(after.objection(turn.move())).contains("The game is over, so there are no more moves.");
            }
        });
    }

    @Test
    void anIllegalMoveIsRefusedByNameAndChangesNothing() {
        for (long guess : new long[] {0, 13, Long.MIN_VALUE, Long.MAX_VALUE}) {
            Range range = new Range(1, 12);
            Match<P, M, R> match = new Match<>(start(range, 5));
            M move = moves(guess).get(0);
            R reply = match.start().replies(moves(5).get(0)).get(0);
            List<ThrowingCallable> uses = List.of(
                    () -> match.play(move, host(range, 5)),
                    () -> match.start().replies(move),
                    () -> match.start().after(move, reply));
            uses.forEach(use ->
                    assertThatIllegalArgumentException().isThrownBy(use).withMessageContaining(guess + " is out"));
            assertThat(match.turns()).isEmpty();
            assertThat(match.position()).isSameAs(match.start());
        }
    }

    @Test
    void aSecretOutOfRangeIsRefused() {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> host(new Range(1, 12), 13))
                .withMessage("The secret 13 is out of range. Choose a number from 1 to 12.");
    }

    private void forEveryTurn(BiConsumer<Turn<P, M, R>, Host<P, M, R>> check) {
        SplittableRandom random = new SplittableRandom(1);
        for (Range range : RANGES) {
            for (int game = 0; game < 40; game++) {
                long secret = range.pick(random);
                Host<P, M, R> host = host(range, secret);
                Match<P, M, R> match = new Match<>(start(range, secret));
                while (!match.isOver()) {
                    List<M> moves = moves(range.pick(random));
                    M move = moves.get(random.nextInt(moves.size()));
                    if (match.position().objection(move).isEmpty()) {
                        match.play(move, host);
                    }
                }
                match.turns().forEach(turn -> check.accept(turn, host));
            }
        }
    }
}
