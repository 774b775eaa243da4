package dev.guesswork.web;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

class CoachBrowserTest {
    private static final String REMARKS = ".turns td small";

    @RegisterExtension
    static final ChromiumTab page = new ChromiumTab();

    private static void play(String settings, int... guesses) {
        page.open(settings);
        for (int guess : guesses) {
            page.clickNumber(guess);
        }
    }

    @Test
    void theCostsAddUpToTheTotal() {
        play("game=classic&secret=80", 74, 92, 80);
        assertThat(page.texts(REMARKS))
                .startsWith(
                        "Better: 50. Cost: 0.15 guesses.",
                        "Better: 87. Cost: 0.07 guesses.",
                        "Better: 83. Cost: 0.12 guesses.");
        assertThat(page.text("#review")).contains("a total cost of 0.34 guesses", "deserved 6.14", "Par is 5.80");
    }

    @Test
    void againstTheAdversaryAMoveCostsWholeGuesses() {
        play("game=classic&mode=adversary", 36, 68, 84, 92, 96, 98, 99, 100);
        assertThat(page.texts(REMARKS)).startsWith("Better: 50. Cost: 1 guess.", "✓ A best move");
        assertThat(page.text("#review")).contains("Par is 7 guesses");
    }

    @Test
    void eachMoveOfADuelShowsItsChance() {
        play("game=duel&mode=both&secret=60", 50, 59, 60);
        assertThat(page.texts(REMARKS))
                .startsWith(
                        "✓ A best move. Chance to win: 83.0%.",
                        "✓ A best move. Chance to win: 16.0%.", "Better: 80. Chance to win: 83.3% instead of 85.7%.");
    }
}
