package dev.guesswork.web;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.openqa.selenium.Keys;

class RecordBrowserTest {
    /** What version 1 keeps. Every later release must read it, so a failure is never mended by changing this. */
    private static final Map<String, String> STORED = Map.of(
            "guesswork.board", "hidden",
            "guesswork.1.moves.2026-01-01", "[\"600\"]",
            "guesswork.1.result.2025-12-20", result("classic", 1, ",\"cost\":0.5,\"day\":\"2025-12-20\""),
            "guesswork.1.result.2025-12-21", result("classic", 2, ",\"cost\":0.3,\"day\":\"2025-12-21\""),
            "guesswork.1.result.2025-12-22", result("remainders", 3, ",\"cost\":0,\"day\":\"2025-12-22\""),
            "guesswork.1.result.4-abcdef", result("classic", 4, ""),
            "guesswork.1.result.5-abcdef", result("classic", 5, ",\"cost\":0.1"),
            "guesswork.1.result.2025-12-31", result("classic", 6, ",\"cost\":0,\"day\":\"2025-12-31\""));

    @RegisterExtension
    static final ChromiumTab page = new ChromiumTab();

    @BeforeEach
    void stopTheClock() {
        page.setClock("2026-01-01T12:00:00Z", "UTC");
    }

    @Test
    void aRecordOfVersion1OpensWhole() {
        openWith(STORED);
        assertThat(page.text("#reply h2")).isEqualTo("600 is too big.");
        assertThat(page.find("#board").isDisplayed()).isFalse();

        assertThat(totals()).containsExactly("6", "1", "3");
        assertThat(page.text("#practice"))
                .contains("A move cost 0.40 guesses in your first 2 games, and 0.05 guesses in your latest 2 games.")
                .contains("Remainders: You guess\nA move cost nothing in your first game.");
        assertThat(page.texts(".columns i")).hasSize(5);
        assertThat(page.text("#unsaved")).isEmpty();
    }

    @Tag("slow")
    @Test
    void aMissedDayEndsTheStreakAndAnOldGameDoesNotMendIt() {
        page.setClock("2026-01-03T12:00:00Z", "UTC");
        openWith(STORED);
        page.open("day=2026-01-01");
        page.press("563", Keys.ENTER);

        assertThat(totals()).containsExactly("7", "0", "3");
    }

    @Tag("slow")
    @Test
    void everyGameCountsOnceButOnlyThoseWithoutHelpAreCharted() {
        String game = "v=1&seed=0123456789abcdef";
        page.open(game + "&moves=10");
        page.clickNumber(59);
        page.reload();
        page.open(game);
        page.click("#hint");
        page.reload();
        page.clickNumber(59);
        page.open("secret=59");
        page.clickNumber(59);

        assertThat(totals()).containsExactly("3", "0", "0");
        assertThat(page.texts(".columns i")).hasSize(1);
    }

    @Test
    void damageSpoilsOnlyTheGamesThatItTouches() {
        Map<String, String> damaged = new HashMap<>(STORED);
        damaged.put("guesswork.1.moves.2026-01-01", "[\"<b>\", \"600\"]");
        damaged.put("guesswork.1.result.2025-12-20", "{\"at\":1,");
        damaged.put("guesswork.1.result.2025-12-21", result("classic", 2, ",\"day\":\"soon\""));
        damaged.put("guesswork.1.result.4-abcdef", "null");
        damaged.put("guesswork.2.result.7", "of a later release");
        openWith(damaged);
        page.press("563", Keys.ENTER);

        assertThat(totals()).containsExactly("4", "2", "2");
        assertThat(page.script("return localStorage['guesswork.2.result.7']")).isEqualTo("of a later release");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "Object.defineProperty(window, 'localStorage', { get() { throw new DOMException('Blocked'); } })",
                "for (let size = 1 << 22; size > 0; size >>= 1) try { localStorage['full' + size] ??= 'x'.repeat(size); } catch {}"
            })
    void theGamesWorkWhereStorageIsBlockedOrFull(String spoiler) {
        page.prelude(spoiler);
        page.open("today");
        page.click("#show-board");
        page.press("600", Keys.ENTER);
        page.reload();
        page.press("563", Keys.ENTER);

        assertThat(page.text("#reply p")).isEqualTo("You took 2 guesses.");
        assertThat(totals()).containsExactly("1", "1", "1");
        assertThat(page.text("#unsaved")).contains("blocked or full");
    }

    private static void openWith(Map<String, String> stored) {
        page.open("");
        page.script("Object.assign(localStorage, arguments[0])", stored);
        page.open("today");
    }

    private static List<String> totals() {
        page.click("#open-record");
        return page.texts("#totals dd");
    }

    private static String result(String game, long at, String more) {
        return "{\"at\":" + at + ",\"game\":\"" + game + "\",\"mode\":\"normal\"" + more + "}";
    }
}
