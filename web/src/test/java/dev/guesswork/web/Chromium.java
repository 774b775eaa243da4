package dev.guesswork.web;

import java.io.File;
import java.util.Map;
import java.util.logging.Level;
import java.util.logging.Logger;
import org.openqa.selenium.chrome.ChromeDriver;
import org.openqa.selenium.chrome.ChromeDriverService;
import org.openqa.selenium.chrome.ChromeOptions;

/** The installed Chromium, headless. It can reach nothing but loopback, where {@link #ALIAS} also leads. */
record Chromium(ChromeDriver driver) implements AutoCloseable {
    static final String ALIAS = "classroom.test";

    /** Selenium warns if it lacks typed bindings for this very browser version, which these tests do not use. */
    private static final Logger SELENIUM = Logger.getLogger("org.openqa.selenium");

    static Chromium start() {
        SELENIUM.setLevel(Level.SEVERE);
        File driver = Tools.need("chromedriver");
        ChromeOptions options = new ChromeOptions()
                .setBinary(Tools.need("chromium", "chromium-browser"))
                .addArguments(
                        "--headless",
                        "--disable-gpu",
                        "--disable-dev-shm-usage",
                        "--disable-background-networking",
                        "--disable-component-update",
                        // One renderer serves every page, where each would otherwise start its own.
                        "--disable-site-isolation-trials",
                        "--disable-features=BackForwardCache,ProactivelySwapBrowsingInstance,RenderDocument",
                        "--no-proxy-server",
                        "--host-resolver-rules=MAP " + ALIAS + " 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1");
        if (System.getProperty("user.name").equals("root")) {
            // Chromium refuses to start as root with its sandbox on.
            options.addArguments("--no-sandbox");
        }
        options.setCapability("goog:loggingPrefs", Map.of("browser", "WARNING", "performance", "INFO"));
        options.setExperimentalOption("perfLoggingPrefs", Map.of("enableNetwork", true, "enablePage", false));
        ChromeDriverService service =
                new ChromeDriverService.Builder().usingDriverExecutable(driver).build();
        return new Chromium(new ChromeDriver(service, options));
    }

    @Override
    public void close() {
        driver.quit();
    }
}
