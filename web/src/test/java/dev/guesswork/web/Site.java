package dev.guesswork.web;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** Where a browser finds the page. Each is set up on first use, and lasts as long as the tests. */
enum Site {
    SERVED,
    FILE;

    private static Server server;
    private static Path file;

    /** The thorough build runs each {@code BrowserTest} a second time, with this set to {@code FILE}. */
    static Site chosen() {
        return valueOf(System.getProperty("guesswork.site", "SERVED"));
    }

    String address() {
        return this == SERVED ? served() : onDisk();
    }

    private static synchronized String served() {
        server = server == null ? Server.start("127.0.0.1", 0) : server;
        return server.address().toString();
    }

    private static synchronized String onDisk() {
        try {
            file = file == null
                    ? Files.write(
                            Path.of("target/guesswork.html"), Page.assemble().bytes())
                    : file;
            return file.toUri().toString();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
