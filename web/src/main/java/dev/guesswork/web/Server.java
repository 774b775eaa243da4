package dev.guesswork.web;

import io.javalin.Javalin;
import io.javalin.config.JavalinConfig;
import io.javalin.http.staticfiles.Location;
import java.net.URI;
import java.util.Map;

/**
 * Serves the games to browsers. It keeps nothing between requests, so a restart loses no game.
 *
 * <pre>{@code
 * try (Server server = Server.start("127.0.0.1", 0)) {
 *     System.out.println(server.address());
 * }
 * }</pre>
 */
public final class Server implements AutoCloseable {
    private static final Map<String, String> HEADERS = Map.of(
            "Content-Security-Policy",
            "default-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'; object-src 'none'",
            "X-Content-Type-Options",
            "nosniff");

    private final Javalin javalin;
    private final URI address;

    private Server(Javalin javalin, URI address) {
        this.javalin = javalin;
        this.address = address;
    }

    /**
     * {@return a server that is ready for requests}
     *
     * @param host a name or address of this computer, or 0.0.0.0 for all of them
     * @param port from 1 to 65535, or 0 for any free one
     * @throws IllegalArgumentException if the host or the port cannot be used
     */
    public static Server start(String host, int port) {
        Listener listener = Listener.open(host, port);
        return new Server(Javalin.start(config -> configure(config, listener)), listener.address());
    }

    /** {@return where to open the page; for host 0.0.0.0, an address that others on the network can open} */
    public URI address() {
        return address;
    }

    /** Stops serving and frees the port. */
    @Override
    public void close() {
        javalin.stop();
    }

    private static void configure(JavalinConfig config, Listener listener) {
        config.startup.showJavalinBanner = false;
        config.startup.showOldJavalinVersionWarning = false;
        config.startup.startupWatcherEnabled = false;
        config.http.prefer405over404 = true;
        config.jetty.addConnector(listener::connector);
        config.staticFiles.add("/dev/guesswork/web/page", Location.CLASSPATH);
        config.routes.before(context -> HEADERS.forEach(context::header));
        Api.addTo(config.routes);
    }
}
