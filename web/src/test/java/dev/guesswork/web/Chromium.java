package dev.guesswork.web;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Map;
import java.util.Optional;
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

    static boolean isInstalled() {
        return browser().isPresent() && onPath("chromedriver").isPresent();
    }

    static Chromium start() {
        SELENIUM.setLevel(Level.SEVERE);
        ChromeOptions options = new ChromeOptions()
                .setBinary(browser().orElseThrow())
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
        options.setCapability("goog:loggingPrefs", Map.of("browser", "WARNING"));
        ChromeDriverService service = new ChromeDriverService.Builder()
                .usingDriverExecutable(onPath("chromedriver").orElseThrow())
                .build();
        return new Chromium(new ChromeDriver(service, options));
    }

    @Override
    public void close() {
        driver.quit();
    }

    private static Optional<File> browser() {
        return onPath("chromium").or(() -> onPath("chromium-browser"));
    }

    private static Optional<File> onPath(String name) {
        return Arrays.stream(System.getenv().getOrDefault("PATH", "").split(File.pathSeparator, -1))
                .map(folder -> Path.of(folder, name))
                .filter(Files::isExecutable)
                .map(Path::toFile)
                .findFirst();
    }
}
