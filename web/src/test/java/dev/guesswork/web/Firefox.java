package dev.guesswork.web;

import dev.guesswork.web.fixtures.Tools;
import java.io.OutputStream;
import org.openqa.selenium.firefox.FirefoxDriver;
import org.openqa.selenium.firefox.FirefoxOptions;
import org.openqa.selenium.firefox.GeckoDriverService;

/** The installed Firefox, headless. It resolves no names, so it can reach only the address that it is given. */
record Firefox(FirefoxDriver driver) implements AutoCloseable {
    static Firefox start(double scale) {
        FirefoxOptions options = new FirefoxOptions()
                .setBinary(Tools.need("firefox-esr", "firefox").toPath())
                .addArguments("--headless")
                .addPreference("layout.css.devPixelsPerPx", String.valueOf(scale))
                .addPreference("ui.prefersReducedMotion", 1)
                .addPreference("network.dns.disabled", true)
                .addPreference("network.proxy.type", 0)
                .addPreference("network.trr.mode", 5)
                .addPreference("network.captive-portal-service.enabled", false)
                .addPreference("network.connectivity-service.enabled", false);
        GeckoDriverService service = new GeckoDriverService.Builder()
                .usingDriverExecutable(Tools.need("geckodriver"))
                .withLogOutput(OutputStream.nullOutputStream())
                .build();
        return new Firefox(new FirefoxDriver(service, options));
    }

    @Override
    public void close() {
        driver.quit();
    }
}
