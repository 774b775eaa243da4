package dev.guesswork.web;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.InstanceOfAssertFactories.LIST;

import java.io.IOException;
import java.io.InputStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class AccessibilityBrowserTest {
    private static final String VIOLATIONS = """
            axe.run({ resultTypes: ["violations"] }).then(({ violations }) => arguments[0](
                violations.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html} ${node.failureSummary}`))));
            """;

    @RegisterExtension
    static final ChromiumTab page = new ChromiumTab();

    @Tag("slow")
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            game=classic&secret=67&moves=50,80                        | #hint
            game=classic&secret=67&moves=50                           | #show-board
            game=classic&max=1000000000000000&secret=2&moves=9,2      |
            game=duel&mode=both&secret=35&moves=55,20,36,35,34        |
            game=duel&max=10                                          | #open-options
            game=remainders&max=2520&maxDivisor=12&secret=7&moves=11:50 | #hint
            game=remainders&mode=reverse&opening=3&moves=2            |
            game=remainders&max=10                                    | #open-share
            game=remainders&secret=94&opening=5&guesses=1&moves=2:4   | #open-record
            check=123&v=1&game=classic                                |
            """)
    void axeFindsNothingAndNothingSticksOutOnAPhoneOrAProjector(String game, String button) throws IOException {
        page.open(game);
        if (button != null) {
            page.click(button);
        }
        assertSound();
    }

    @Test
    void axeFindsNothingInADaysResultOrARefusedOption() throws IOException {
        page.open("day=2026-01-01");
        page.playToTheEnd();
        assertSound();

        page.click("#open-options");
        page.fill("max", "abc");
        page.click("#start");
        assertSound();
    }

    @Test
    void repliesHintsAndProblemsArriveInLiveRegions() {
        page.open("game=duel&mode=both&secret=35");
        page.clickNumber(50);
        page.click("#hint");
        assertThat(page.texts("main [role=status]"))
                .satisfiesExactly(
                        reply -> assertThat(reply).contains("Jerry’s turn.", "Tom guessed 50: lower."),
                        hint -> assertThat(hint).startsWith("A best move is"));

        page.clickNumber(60);
        assertThat(page.text("main [role=alert]")).startsWith("60 is outside the valid range.");
    }

    @Test
    void aTilesStateIsInItsNameAndItsShapeAsWellAsItsColour() {
        page.open("game=classic&secret=67&moves=50");
        var ruledOut = page.find(".tile[value='49']");
        var guessed = page.find(".tile[value='50']");
        var possible = page.find(".tile[value='51']");

        assertThat(ruledOut.getAccessibleName()).isEqualTo("49, ruled out");
        assertThat(guessed.getAccessibleName()).isEqualTo("50, too small");
        assertThat(possible.getAccessibleName()).isEqualTo("51, possible");
        assertThat(ruledOut.getCssValue("font-size")).isNotEqualTo(possible.getCssValue("font-size"));
        assertThat(guessed.getDomAttribute("data-mark")).isEqualTo("▲");
    }

    @ParameterizedTest
    @CsvSource({"no-preference, true", "reduce, false"})
    void thingsMoveOnlyForThoseWhoDoNotMind(String motion, boolean moves) {
        page.emulate(1280, 720, "light", motion);
        page.open("game=classic&secret=67&moves=50,67");

        assertThat(page.driver().executeScript("""
                        return [...document.querySelectorAll("*")].map((element) => getComputedStyle(element))
                            .some((style) => style.animationName !== "none" || style.transitionDuration !== "0s");
                        """)).isEqualTo(moves);
    }

    private static void assertSound() throws IOException {
        try (InputStream axe = AccessibilityBrowserTest.class.getResourceAsStream("/axe.min.js")) {
            page.script(new String(axe.readAllBytes(), UTF_8));
        }
        assertSound(320, 640, "light");
        assertSound(1920, 1080, "dark");
    }

    /** Motion is off, so that axe never measures a colour half way through a fade. */
    private static void assertSound(int width, int height, String colours) {
        page.emulate(width, height, colours, "reduce");
        assertThat(page.driver().executeAsyncScript(VIOLATIONS))
                .asInstanceOf(LIST)
                .isEmpty();
        assertThat(page.driver().executeScript("return document.documentElement.scrollWidth <= innerWidth"))
                .as("fits in %d pixels", width)
                .isEqualTo(true);
    }
}
