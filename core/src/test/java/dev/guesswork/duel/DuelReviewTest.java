package dev.guesswork.duel;

import static dev.guesswork.duel.Player.JERRY;
import static dev.guesswork.duel.Player.TOM;
import static org.assertj.core.api.Assertions.assertThat;

import dev.guesswork.core.Range;
import dev.guesswork.core.Review;
import dev.guesswork.core.Review.Step;
import org.junit.jupiter.api.Test;

class DuelReviewTest {
    private static DuelRules upTo(int max) {
        return DuelRules.standard().withRange(new Range(1, max));
    }

    private static Review<Long> review(DuelRules rules, Player player, long secret, long... guesses) {
        var match = rules.newMatch();
        for (long guess : guesses) {
            match.play(guess, Duel.host(rules, secret));
        }
        return Duel.review(match, new DuelSolver(rules), player);
    }

    @Test
    void eachSideIsReviewedOnItsOwnMovesAndItsOwnPar() {
        Review<Long> tom = review(upTo(100), TOM, 35, 55, 20, 36, 35, 34);
        Review<Long> jerry = review(upTo(100), JERRY, 35, 55, 20, 36, 35, 34);
        assertThat(tom.steps()).extracting(Step::turn).containsExactly(1, 3, 5);
        assertThat(jerry.steps()).extracting(Step::move).containsExactly(20L, 35L);
        assertThat(tom.par()).isEqualTo("Par is 83.0%: with best play on both sides, Tom wins 83 of 100 games.");
        assertThat(jerry.par()).isEqualTo("Par is 17.0%: with best play on both sides, Jerry wins 17 of 100 games.");
    }

    @Test
    void aLuckyWinWithABadMoveIsCalledThat() {
        Review<Long> review = review(upTo(3), TOM, 2, 2);
        assertThat(review.skill()).endsWith("on turn 1, your chance became 33.3% instead of 100.0%.");
        assertThat(review.luck()).startsWith("A lucky win");
        assertThat(review.advice()).startsWith("Jerry wins when just one").endsWith("for 1 to 3, try 1.");
    }

    @Test
    void aResultIsToldApartFromTheMovesBehindIt() {
        assertThat(review(upTo(3), TOM, 1, 2, 1).luck()).startsWith("You lost, and better moves");
        assertThat(review(upTo(2), TOM, 2, 1, 2).luck()).isEqualTo("You lost through no fault of your own.");
        assertThat(review(upTo(2), TOM, 1, 1).luck())
                .isEqualTo("Luck helped too, since even best play does not always win.");
        assertThat(review(upTo(3), JERRY, 1, 2, 1).luck()).startsWith("You won, after Tom gave away");
        assertThat(review(upTo(3), TOM, 1, 1).luck()).startsWith("You needed no luck");
        assertThat(review(upTo(3), TOM, 2, 1).luck()).isEqualTo("Nobody has won yet.");
    }

    @Test
    void aPlayerWhoHadNoTurnGetsNoAdviceOnMoves() {
        Review<Long> review = review(upTo(100), JERRY, 50, 50);
        assertThat(review.skill()).isEqualTo("You had no move to make.");
        assertThat(review.advice()).isEqualTo("There is nothing to learn from this game, so play another.");
    }

    @Test
    void chancesThatDifferNeverLookAlike() {
        assertThat(review(upTo(2_000_000_000), JERRY, 2, 1_000_000_000, 4, 2).skill())
                .endsWith("16.6666665% instead of 16.6666667%.");
        assertThat(Percentages.of(new Chance(9_999, 10_000))).isEqualTo("99.99%");
        assertThat(Percentages.of(new Chance(13, 16))).isEqualTo("81.25%");
    }

    @Test
    void adviceFitsTheMistake() {
        assertThat(review(upTo(5).withFair(true), TOM, 2, 2).advice()).startsWith("Leave an even count");
        assertThat(review(upTo(5), JERRY, 4, 1, 2).advice()).startsWith("The third number from the top");
        assertThat(review(upTo(4), TOM, 3, 1, 2, 4).advice()).startsWith("Guess the likelier of two");
        assertThat(review(upTo(5), TOM, 2, 2).advice()).startsWith("Jerry wins when just one");
        assertThat(review(upTo(5), TOM, 4, 4).advice()).startsWith("Jerry wins when just one");
        assertThat(review(upTo(5), TOM, 1, 1).advice())
                .startsWith("The third number from the top")
                .endsWith("try 3.");
        assertThat(review(upTo(2), TOM, 1, 1).advice()).endsWith("see how the game feels as Jerry.");
    }
}
