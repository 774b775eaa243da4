package dev.guesswork.classic;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.guesswork.core.Adversary;
import dev.guesswork.core.Effort;
import dev.guesswork.core.Range;
import dev.guesswork.core.Reply;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class ClassicSolverTest {
    private static final ClassicRules RULES = ClassicRules.standard();
    private final ClassicSolver solver = new ClassicSolver();

    @Test
    void theClosedFormAgreesWithAPlainSearchOnEveryGuess() {
        List<Effort> bySize = new ArrayList<>(List.of(new Effort(BigInteger.ZERO, 0, 0)));
        for (int size = 1; size <= 140; size++) {
            ClassicPosition position =
                    RULES.withRange(new Range(-20, size - 21)).start();
            List<Effort> byGuess = new ArrayList<>();
            for (int below = 0; below < size; below++) {
                Effort low = bySize.get(below);
                Effort high = bySize.get(size - 1 - below);
                BigInteger total = low.totalGuesses().add(high.totalGuesses()).add(BigInteger.valueOf(size));
                byGuess.add(new Effort(total, size, 1 + Math.max(low.worstCase(), high.worstCase())));
                assertThat(solver.value(position, below - 20L)).isEqualTo(byGuess.get(below));
            }
            Effort best = Collections.min(byGuess);
            bySize.add(best);
            assertThat(solver.value(position)).isEqualTo(best);
            assertThat(solver.guessesToForce(position)).isEqualTo(best.worstCase());
            assertThat(solver.bestGuesses(position))
                    .isEqualTo(new Range(byGuess.indexOf(best) - 20L, byGuess.lastIndexOf(best) - 20L));
        }
    }

    @Test
    void bestPlayFindsAHundredSecretsIn580Guesses() {
        List<Integer> guesses = RULES.range()
                .numbers()
                .mapToObj(secret -> RULES.newMatch().playOut(solver, Classic.host(RULES, secret)))
                .map(match -> match.turns().size())
                .toList();
        assertThat(guesses.stream().mapToInt(Integer::intValue).sum()).isEqualTo(580);
        assertThat(solver.winsByGuess(RULES.start())).containsExactly(1L, 2L, 4L, 8L, 16L, 32L, 37L);
        assertThat(Collections.frequency(guesses, 7)).isEqualTo(37);
        assertThat(solver.bestGuesses(RULES.start())).isEqualTo(new Range(37, 64));
        assertThat(solver.best(RULES.start())).isEqualTo(50);
    }

    @Test
    void theWidestRangeIsSolvedPast64Bits() {
        ClassicPosition start =
                RULES.withRange(new Range(-Range.LIMIT, Range.LIMIT)).start();
        assertThat(solver.best(start)).isZero();
        assertThat(solver.value(start))
                .isEqualTo(new Effort(new BigInteger("119694156990786306171"), start.count(), 61));
    }

    @Test
    void nobodyBeatsTheAdversaryInFewerThanSevenGuesses() {
        assertThat(fewestAgainstAdversary(RULES.start(), new HashMap<>())).isEqualTo(7);
    }

    @Test
    void theAdversaryRevealsANumberThatFits() {
        assertThat(new Adversary<>(solver).reveal(RULES.start().after(50L, Reply.HIGHER)))
                .isEqualTo(51);
    }

    @Test
    void aFinishedGameHasNoBestMove() {
        ClassicPosition won = RULES.start().after(50L, Reply.CORRECT);
        assertThat(solver.guessesToForce(won)).isZero();
        assertThatIllegalArgumentException().isThrownBy(() -> solver.best(won));
        assertThatIllegalArgumentException().isThrownBy(() -> solver.bestGuesses(won));
        assertThatIllegalArgumentException().isThrownBy(() -> solver.winsByGuess(won));
    }

    private int fewestAgainstAdversary(ClassicPosition position, Map<Range, Integer> memo) {
        if (position.isOver()) {
            return 0;
        }
        if (!memo.containsKey(position.possible())) {
            var adversary = new Adversary<>(solver);
            int fewest = position.numbers()
                    .mapToObj(guess -> position.after(guess, adversary.reply(position, guess)))
                    .mapToInt(next -> 1 + fewestAgainstAdversary(next, memo))
                    .min()
                    .orElseThrow();
            memo.put(position.possible(), fewest);
        }
        return memo.get(position.possible());
    }
}
