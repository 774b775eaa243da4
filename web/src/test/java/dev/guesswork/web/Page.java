package dev.guesswork.web;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.abort;

import java.time.Duration;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.extension.AfterAllCallback;
import org.junit.jupiter.api.extension.AfterEachCallback;
import org.junit.jupiter.api.extension.BeforeAllCallback;
import org.junit.jupiter.api.extension.BeforeEachCallback;
import org.junit.jupiter.api.extension.ExtensionContext;
import org.openqa.selenium.By;
import org.openqa.selenium.Keys;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.chrome.ChromeDriver;
import org.openqa.selenium.interactions.Actions;
import org.openqa.selenium.logging.LogEntry;
import org.openqa.selenium.logging.LogType;
import org.openqa.selenium.support.ui.WebDriverWait;

/**
 * The page in a real browser, used as a player would. Each action waits for the server's answer, and a test fails if it
 * leaves a warning or an error in the console.
 */
final class Page implements BeforeAllCallback, BeforeEachCallback, AfterEachCallback, AfterAllCallback {
    private static final String MISSING = "chromium and chromedriver are not both on the PATH.";
    private static final int MOST_TAB_STOPS = 40;

    private Server server;
    private ChromeDriver driver;

    @Override
    public void beforeAll(ExtensionContext context) {
        server = Server.start("127.0.0.1", 0);
        if (Chromium.isInstalled()) {
            driver = context.getRoot()
                    .getStore(ExtensionContext.Namespace.GLOBAL)
                    .computeIfAbsent(Chromium.class, key -> Chromium.start(), Chromium.class)
                    .driver();
        } else if (Boolean.getBoolean("guesswork.requireTools")) {
            throw new AssertionError("The browser tests must run, but " + MISSING);
        } else {
            // Maven counts skipped tests, but does not say why.
            System.err.println("Skipping the browser tests in " + context.getDisplayName() + ": " + MISSING);
        }
    }

    @Override
    public void beforeEach(ExtensionContext context) {
        if (driver == null) {
            abort(MISSING);
        }
        emulate(1280, 720, "light", "reduce");
        driver.executeCdpCommand(
                "Storage.clearDataForOrigin",
                Map.of("origin", server.address().toString(), "storageTypes", "local_storage"));
    }

    @Override
    public void afterEach(ExtensionContext context) {
        if (driver != null) {
            assertThat(takeConsole()).isEmpty();
        }
    }

    @Override
    public void afterAll(ExtensionContext context) {
        server.close();
    }

    ChromeDriver driver() {
        return driver;
    }

    /** Motion is off unless a test asks for it, because drawing it without a GPU is slow. */
    void allowMotion() {
        emulate(1280, 720, "light", "no-preference");
    }

    void emulate(int width, int height, String colours, String motion) {
        driver.executeCdpCommand(
                "Emulation.setDeviceMetricsOverride",
                Map.of("width", width, "height", height, "deviceScaleFactor", 1, "mobile", false));
        var features = List.of(
                Map.of("name", "prefers-color-scheme", "value", colours),
                Map.of("name", "prefers-reduced-motion", "value", motion));
        driver.executeCdpCommand("Emulation.setEmulatedMedia", Map.of("features", features));
    }

    void open(String fragment) {
        visit(server.address() + "#" + fragment);
    }

    /** Loads an address afresh, even if only its fragment is new. */
    void visit(String address) {
        driver.get("about:blank");
        driver.get(address);
        settle();
    }

    void reload() {
        driver.navigate().refresh();
        settle();
    }

    void whileServerIsDown(Runnable action) {
        server.close();
        try {
            action.run();
        } finally {
            server = Server.start("127.0.0.1", server.address().getPort());
        }
    }

    WebElement find(String selector) {
        return driver.findElement(By.cssSelector(selector));
    }

    /** The text that a player can see there. */
    String text(String selector) {
        return find(selector).getText();
    }

    List<String> texts(String selector) {
        return driver.findElements(By.cssSelector(selector)).stream()
                .map(WebElement::getText)
                .toList();
    }

    void click(String selector) {
        find(selector).click();
        settle();
    }

    void clickNumber(Object number) {
        click(".tile[value='" + number + "']");
    }

    void press(CharSequence... keys) {
        new Actions(driver).sendKeys(keys).perform();
        settle();
    }

    /** Presses Tab until the focus is on something that matches, and fails if it never gets there. */
    void tabTo(String selector) {
        for (int stops = 0; !hasFocus(selector); stops++) {
            assertThat(stops).as("presses of Tab to reach " + selector).isLessThan(MOST_TAB_STOPS);
            press(Keys.TAB);
        }
    }

    boolean hasFocus(String selector) {
        return (Boolean) driver.executeScript("return document.activeElement.matches(arguments[0])", selector);
    }

    /** For an action that the page learns of only later, such as a change of address. */
    void awaitText(String selector, String text) {
        await("return document.querySelector(arguments[0]).textContent.includes(arguments[1])", selector, text);
        settle();
    }

    /** Chromium logs each 4xx response, so a test that earns one must say so. */
    void expectOneRefusal() {
        assertThat(takeConsole()).singleElement().asString().contains("status of 400");
    }

    List<String> takeConsole() {
        return driver.manage().logs().get(LogType.BROWSER).getAll().stream()
                .map(LogEntry::getMessage)
                .toList();
    }

    void settle() {
        await("return document.querySelector('main:not([aria-busy])') !== null");
    }

    private void await(String script, Object... arguments) {
        new WebDriverWait(driver, Duration.ofMinutes(1), Duration.ofMillis(10))
                .until(ignored -> driver.executeScript(script, arguments));
    }
}
