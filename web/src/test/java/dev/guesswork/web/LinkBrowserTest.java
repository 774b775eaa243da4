package dev.guesswork.web;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.openqa.selenium.Keys;

class LinkBrowserTest {
    private static final String MARKUP = "<img src=x onerror=alert(1)>";

    @RegisterExtension
    static final Page page = new Page();

    @Test
    void aChallengeOpensTheSameGameFromTheStart() {
        page.open("");
        page.click("#open-options");
        page.find("[name=secret]").sendKeys("67");
        page.click("#start");
        page.clickNumber(50);
        page.click("#open-share");
        String link = page.find("#link").getDomProperty("value");
        assertThat(link).matches(".*/#v=1&game=classic&mode=normal&min=1&max=100&seed=[0-9a-f]{16}");
        page.click("#copy");
        assertThat(page.text("#copied")).isEqualTo("Copied.");

        page.visit(link);
        page.clickNumber(67);
        assertThat(page.text("#reply p")).isEqualTo("You took 1 guess.");
    }

    @Test
    void sharingWarnsOnlyOnALoopbackAddress() {
        page.open("");
        page.click("#open-share");
        assertThat(page.text("#loopback")).contains("only on this computer", "--host 0.0.0.0");

        page.visit(page.driver().getCurrentUrl().replace("127.0.0.1", Chromium.ALIAS));
        page.click("#open-share");
        assertThat(page.text("#share")).contains("Challenge someone").doesNotContain("only on this computer");
    }

    @Test
    void aGameOutlivesTheServerAndThePage() {
        page.open("v=1&game=classic&mode=normal&min=1&max=100&seed=0123456789abcdef&moves=50,60");
        page.whileServerIsDown(() -> page.clickNumber(55));
        assertThat(page.text("#problem")).startsWith("The server is not answering.");
        assertThat(page.takeConsole()).singleElement().asString().contains("ERR_CONNECTION");

        page.clickNumber(55);
        page.reload();
        page.clickNumber(59);
        assertThat(page.text("#reply p")).isEqualTo("You took 4 guesses.");
    }

    @Test
    void backReturnsToTheGameThatWasLeft() {
        page.open("game=classic&secret=67&moves=50");
        page.click("#modes [value=reverse]");
        page.driver().navigate().back();
        page.awaitText("#reply", "too small");

        assertThat(page.text("#tally")).isEqualTo("50 numbers left");
    }

    @Test
    void markupInALinkStaysTextAndAFreshGameStarts() {
        page.open("game=" + MARKUP);

        assertThat(page.text("#problem")).startsWith("That link did not open. \"" + MARKUP + "\" is not a game.");
        assertThat(page.text("#tally")).isEqualTo("100 numbers left");
        page.expectOneRefusal();
    }

    @Test
    void markupInAFieldStaysText() {
        page.open("");
        page.tabTo("#guess");
        page.press(MARKUP, Keys.ENTER);

        assertThat(page.text("#problem")).contains(MARKUP);
        page.expectOneRefusal();
    }
}
