package dev.guesswork.web;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.io.IOException;
import java.net.InetAddress;
import java.net.Socket;
import java.net.URI;
import java.net.URLConnection;
import java.net.UnknownHostException;
import java.util.ArrayList;
import java.util.List;
import java.util.zip.GZIPInputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ServerTest {
    @RegisterExtension
    static final Client client = new Client();

    @Test
    void aPortInUseIsRefusedByNameAndIsFreeOnceClosed() {
        int port;
        try (Server first = Server.start("127.0.0.1", 0)) {
            port = first.address().getPort();
            assertThatIllegalArgumentException()
                    .isThrownBy(() -> Server.start("127.0.0.1", port))
                    .withMessage(
                            "Port %d on 127.0.0.1 is already in use. Choose another port, or 0 for any free one.",
                            port);
        }
        try (Server second = Server.start("127.0.0.1", port)) {
            assertThat(second.address()).hasToString("http://127.0.0.1:" + port + "/");
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {-1, 65_536})
    void aPortThatCannotExistIsRefused(int port) {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Server.start("127.0.0.1", port))
                .withMessageStartingWith("There is no port " + port + ".");
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "[not an address]"})
    void aMalformedHostIsRefusedWithTwoThatWouldDo(String host) {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Server.start(host, 0))
                .withMessageContainingAll('"' + host + '"', "127.0.0.1", "0.0.0.0");
    }

    @Test
    void theAddressForANetworkIsTheFirstThatAnotherComputerCouldOpen() throws UnknownHostException {
        InetAddress loopback = InetAddress.getLoopbackAddress();
        InetAddress version6 = InetAddress.getByName("2001:db8::1");
        InetAddress card = InetAddress.getByName("192.0.2.7");
        InetAddress bridge = InetAddress.getByName("198.51.100.1");

        assertThat(Listener.mostReachable(List.of(loopback, version6, card, bridge)))
                .isEqualTo(card);
        assertThat(Listener.mostReachable(List.of(loopback)).isLoopbackAddress())
                .isTrue();
    }

    @ParameterizedTest
    @ValueSource(strings = {"/", "/api/play", "/missing"})
    void everyResponseAllowsOnlyThePagesOwnScriptAndStyle(String path) {
        assertThat(client.get(path)
                        .headers()
                        .firstValue("Content-Security-Policy")
                        .orElseThrow())
                .startsWith("default-src 'none';")
                .doesNotContain("unsafe");
    }

    @Test
    void thePageIsTheExportedFileAndIsZippedForThoseWhoAsk() throws IOException {
        URLConnection zipped =
                URI.create("http://127.0.0.1:" + client.port() + "/").toURL().openConnection();
        zipped.setRequestProperty("Accept-Encoding", "br, gzip");

        assertThat(client.get("/").body()).isEqualTo(Page.assemble().html());
        assertThat(new GZIPInputStream(zipped.getInputStream()))
                .hasBinaryContent(Page.assemble().bytes());
    }

    /** More of them than the server has threads. None is answered, so none was dropped to make room. */
    @ParameterizedTest
    @ValueSource(
            strings = {
                "POST /api/play HTTP/1.1\r\nHo",
                "POST /api/play HTTP/1.1\r\nHost: a\r\nContent-Length: 99\r\n\r\n{"
            })
    void clientsThatStallHalfWayKeepNobodyWaiting(String half) throws IOException {
        List<Socket> stalled = new ArrayList<>();
        try {
            while (stalled.size() < 260) {
                stalled.add(new Socket(InetAddress.getLoopbackAddress(), client.port()));
                stalled.get(stalled.size() - 1).getOutputStream().write(half.getBytes(UTF_8));
            }

            assertThat(client.get("/").statusCode()).isEqualTo(200);
            assertThat(client.play("secret=67", 67).get("won").booleanValue()).isTrue();
            for (Socket socket : stalled) {
                assertThat(socket.getInputStream().available()).isZero();
            }
        } finally {
            for (Socket socket : stalled) {
                socket.close();
            }
        }
    }

    @Test
    void anUnknownAddressOrMethodPointsToTheRightOnes() {
        assertThat(Client.error(client.get("/api/games"), 404)).contains("POST /api/play");
        assertThat(Client.error(client.get("/api/play"), 405)).contains("POST /api/play");
    }
}
