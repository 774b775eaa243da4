package dev.guesswork.duel;

import static org.assertj.core.api.Assertions.assertThat;

import dev.guesswork.core.Range;
import java.util.ArrayList;
import java.util.List;
import java.util.LongSummaryStatistics;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The finite step of the proof in docs/solve.md. */
class JerryWinsTest {
    private static final int LARGEST_SIZE = 25;
    private static final int MOST_MOVED = 2;

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void theClosedFormIsTheValueOfTheBestGuessAndTheRuleOfThumbAttainsIt(boolean fair) {
        for (DuelPosition position : smallPositions(fair)) {
            LongSummaryStatistics values = position.numbers()
                    .map(guess -> JerryWins.after(position, guess))
                    .summaryStatistics();
            assertThat(JerryWins.from(position))
                    .isEqualTo(position.player() == Player.TOM ? values.getMin() : values.getMax())
                    .isEqualTo(JerryWins.after(position, RuleOfThumb.guess(position)));
        }
    }

    @Test
    void theCheckCoversAsManyPositionsAsTheProofSays() {
        assertThat(smallPositions(false)).hasSize(325);
    }

    private static List<DuelPosition> smallPositions(boolean fair) {
        DuelRules rules = DuelRules.standard().withFair(fair);
        int mostMoved = fair ? 0 : MOST_MOVED;
        List<DuelPosition> positions = new ArrayList<>();
        for (int size = 1; size <= LARGEST_SIZE; size++) {
            for (int toMin = 0; toMin <= mostMoved; toMin++) {
                for (int toMax = 0; toMax <= mostMoved; toMax++) {
                    for (Player player : Player.values()) {
                        if (Math.min(toMin, toMax) <= (player == Player.TOM ? 1 : 0)) {
                            positions.add(new DuelPosition(rules, new Range(1, size), toMin, toMax, player, false));
                        }
                    }
                }
            }
        }
        return positions;
    }
}
