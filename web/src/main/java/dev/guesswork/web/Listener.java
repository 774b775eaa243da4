package dev.guesswork.web;

import dev.guesswork.replay.Input;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.Inet4Address;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.NetworkInterface;
import java.net.SocketException;
import java.net.URI;
import java.net.UnknownHostException;
import java.nio.channels.ServerSocketChannel;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import org.eclipse.jetty.server.Connector;
import org.eclipse.jetty.server.HttpConfiguration;
import org.eclipse.jetty.server.HttpConnectionFactory;
import org.eclipse.jetty.server.ServerConnector;

/** An open port, and its address for a browser. It is opened before Jetty starts, which would log a failure. */
record Listener(ServerSocketChannel channel, URI address) {
    private static final int LAST_PORT = 65_535;

    /** Room for several classes to connect in the same instant. */
    private static final int BACKLOG = 1024;

    static Listener open(String host, int port) {
        if (port < 0 || port > LAST_PORT) {
            throw new IllegalArgumentException(
                    "There is no port " + port + ". Choose one from 1 to " + LAST_PORT + ", or 0 for any free one.");
        }
        try {
            InetAddress local = resolve(host);
            InetAddress shown = local.isAnyLocalAddress() ? mostReachable(ownAddresses()) : local;
            ServerSocketChannel channel = bind(local, port);
            String name = shown instanceof Inet4Address ? shown.getHostAddress() : "[" + shown.getHostAddress() + "]";
            return new Listener(
                    channel,
                    URI.create("http://" + name + ":" + channel.socket().getLocalPort() + "/"));
        } catch (IOException e) {
            String problem = String.valueOf(e.getMessage()).contains("in use")
                    ? " is already in use"
                    : " cannot be opened (" + e.getMessage() + ")";
            throw new IllegalArgumentException(
                    "Port " + port + " on " + host + problem + ". Choose another port, or 0 for any free one.", e);
        }
    }

    /** The first address that another computer could open, or else loopback. */
    static InetAddress mostReachable(List<InetAddress> addresses) {
        return addresses.stream()
                .filter(address -> address instanceof Inet4Address)
                .filter(address -> !address.isLoopbackAddress() && !address.isLinkLocalAddress())
                .findFirst()
                .orElse(InetAddress.getLoopbackAddress());
    }

    Connector connector(org.eclipse.jetty.server.Server jetty) {
        HttpConfiguration http = new HttpConfiguration();
        http.setSendServerVersion(false);
        // Jetty would keep a cache of about 100 KiB for each connection.
        http.setHeaderCacheSize(0);
        ServerConnector connector = new ServerConnector(jetty, new HttpConnectionFactory(http));
        try {
            connector.open(channel);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return connector;
    }

    private static InetAddress resolve(String host) throws SocketException {
        String refusal = "The host " + Input.quote(host) + " is not an address of this computer. Use 127.0.0.1 for"
                + " this computer alone, or 0.0.0.0 for everyone on its network.";
        try {
            InetAddress address = InetAddress.getByName(host);
            boolean own = address.isAnyLocalAddress()
                    || address.isLoopbackAddress()
                    || NetworkInterface.getByInetAddress(address) != null;
            if (host.isEmpty() || !own) {
                throw new IllegalArgumentException(refusal);
            }
            return address;
        } catch (UnknownHostException e) {
            throw new IllegalArgumentException(refusal, e);
        }
    }

    private static ServerSocketChannel bind(InetAddress address, int port) throws IOException {
        ServerSocketChannel channel = ServerSocketChannel.open();
        try {
            return channel.bind(new InetSocketAddress(address, port), BACKLOG);
        } catch (IOException e) {
            channel.close();
            throw e;
        }
    }

    /** In order of creation, which puts network cards before the bridges of containers and virtual machines. */
    private static List<InetAddress> ownAddresses() throws SocketException {
        List<NetworkInterface> cards = Collections.list(NetworkInterface.getNetworkInterfaces());
        cards.sort(Comparator.comparingInt(NetworkInterface::getIndex));
        List<InetAddress> addresses = new ArrayList<>();
        for (NetworkInterface card : cards) {
            if (card.isUp()) {
                card.inetAddresses().forEach(addresses::add);
            }
        }
        return addresses;
    }
}
