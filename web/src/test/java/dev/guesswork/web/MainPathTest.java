package dev.guesswork.web;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.openqa.selenium.Keys;

/** What most players do, from both sites, in both browsers, and on a screen of one and a half pixels to the point. */
class MainPathTest {
    @RegisterExtension
    static final ChromiumTab page = new ChromiumTab();

    @Test
    void itHoldsFromADiskAtAScaleOfOneAndAHalf() {
        page.resize(1280, 720, 1.5);
        walk(page, Site.FILE);
    }

    @Tag("slow")
    @ParameterizedTest
    @CsvSource({"SERVED, 1", "FILE, 1.5"})
    void itHoldsInFirefox(Site site, double scale) {
        try (Firefox firefox = Firefox.start(scale)) {
            Tab tab = firefox::driver;
            walk(tab, site);
            assertThat(((Number) tab.script("return devicePixelRatio")).doubleValue())
                    .isEqualTo(scale);
        }
    }

    private static void walk(Tab tab, Site site) {
        tab.visit(site.address());
        tab.click("#open-options");
        tab.fill("max", "1,000");
        tab.fill("secret", "2");
        tab.click("#start");
        tab.click("#open-options");
        tab.click("#start");
        tab.click("#close-up");
        assertThat(tab.text("#reply h2")).matches("(49|50)[0-9] is too big.");
        tab.press("20", Keys.ENTER);
        tab.reload();
        tab.clickNumber(2);
        assertThat(tab.text("main")).contains("You took 3 guesses.", "The coach says");

        tab.click("#open-share");
        assertThat(tab.text("#origin")).isEqualTo("You chose the secret.");
        tab.click("#close-share");

        tab.click("[href='#today']");
        tab.awaitText("#day", ":");
        tab.playToTheEnd();
        tab.click("#copy-result");
        assertThat(tab.text("#result")).contains("Skill", "Luck", "Par", "Copied.");

        tab.click("#open-share");
        tab.driver().navigate().back();
        tab.awaitText("#reply", "You got it: 2!");
        tab.click("#open-record");
        assertThat(tab.texts("#totals dd")).containsExactly("2", "1", "1");
    }
}
