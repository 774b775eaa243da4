package dev.guesswork.web;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.net.InetAddress;
import java.net.UnknownHostException;
import java.util.List;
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
    @ValueSource(strings = {"/", "/main.js", "/api/play", "/missing"})
    void everyResponseAllowsOnlyThisServersOwnContent(String path) {
        assertThat(client.get(path)
                        .headers()
                        .firstValue("Content-Security-Policy")
                        .orElseThrow())
                .startsWith("default-src 'self';")
                .doesNotContain("unsafe");
    }

    @Test
    void anUnknownAddressOrMethodPointsToTheRightOnes() {
        assertThat(Client.error(client.get("/api/games"), 404)).contains("POST /api/play");
        assertThat(Client.error(client.get("/api/play"), 405)).contains("POST /api/play");
    }
}
