package dev.guesswork.web;

import java.net.URI;
import org.eclipse.jetty.util.component.LifeCycle;

/**
 * Serves the page to browsers and the API to programs. It keeps nothing between requests, so a restart loses no game.
 *
 * <pre>{@code
 * try (Server server = Server.start("127.0.0.1", 0)) {
 *     System.out.println(server.address());
 * }
 * }</pre>
 */
public final class Server implements AutoCloseable {
    private final LifeCycle jetty;
    private final URI address;

    private Server(LifeCycle jetty, URI address) {
        this.jetty = jetty;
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
        var jetty = new org.eclipse.jetty.server.Server();
        jetty.setHandler(new Routes(Page.assemble()));
        Listener listener = Listener.open(host, port);
        jetty.addConnector(listener.connector(jetty));
        LifeCycle.start(jetty);
        return new Server(jetty, listener.address());
    }

    /** {@return where to open the page; for host 0.0.0.0, an address that others on the network can open} */
    public URI address() {
        return address;
    }

    /** Stops serving and frees the port. */
    @Override
    public void close() {
        LifeCycle.stop(jetty);
    }
}
