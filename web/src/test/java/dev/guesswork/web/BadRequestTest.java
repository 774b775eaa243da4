package dev.guesswork.web;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.net.InetAddress;
import java.net.Socket;
import java.net.http.HttpRequest.BodyPublishers;
import java.util.Collections;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BadRequestTest {
    @RegisterExtension
    static final Client client = new Client();

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            {"settings":                      | The request is not valid JSON.
            {"settings": {}} {}               | The request is not valid JSON.
            ''                                | The request needs an object called "settings".
            null                              | The request needs an object called "settings".
            [1]                               | The request needs an object called "settings".
            {"settings": {}, "moves": 5}      | The "moves" must be a list.
            {"settings": {}, "move": [5]}     | "move" is not part of a request.
            {"settings": {}, "moves": [null]} | "null" is not a whole number.
            {"settings": {}, "moves": [3.5]}  | "3.5" is not a whole number.
            {"settings": {"max": [1]}}        | "[1]" is not a whole number.
            """)
    void aMalformedBodyIsExplained(String body, String sentence) {
        assertThat(Client.error(client.post(body), 400)).startsWith(sentence);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            game=chess                       | "chess" is not a game. Choose classic, duel or remainders.
            game=duel&mode=reverse           | "reverse" is not a mode of this game. Choose tom, jerry or both.
            game=classic&fair=true           | "fair" is not a setting of this game and mode.
            mode=adversary&secret=5          | "secret" is not a setting of this game and mode.
            game=duel&fair=maybe             | "maybe" is not a value for fair. Choose true or false.
            min=9&max=3                      | min 9 is above max 3.
            max=1000000000000001             | "1000000000000001" is past the limit in the browser
            game=duel&max=2000000001         | The range 1 to 2000000001 has 2,000,000,001 numbers, and this game's limit in the browser is 2,000,000,000.
            game=remainders&max=2521         | The range 1 to 2521 has 2,521 numbers, and this game's limit in the browser is 2,520.
            game=remainders&maxDivisor=13    | 13 is not an allowed largest divisor. Choose one from 2 to 12.
            game=remainders&guesses=21       | 21 is not an allowed limit on guesses. Choose one from 1 to 20.
            game=remainders&opening=11       | 11 is not an allowed divisor. Choose one from 2 to 10.
            guesses=4294967297               | 4294967297 is not an allowed limit on guesses.
            secret=101                       | The secret 101 is out of range. Choose a number from 1 to 100.
            secret=1&seed=0000000000000000   | A seed already holds a secret.
            """)
    void aBadSettingIsNamed(String settings, String sentence) {
        assertThat(client.refusal(settings)).startsWith(sentence);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            secret=67                                 | ''     | A number is missing.
            secret=67                                 | fifty  | "fifty" is not a whole number.
            secret=67                                 | ٥      | "٥" is not a whole number.
            secret=67                                 | 101    | 101 is out of range.
            mode=reverse                              | maybe  | "maybe" is not an answer. Choose higher, lower or correct.
            game=duel&secret=5                        | 0      | 0 is outside the valid range.
            game=remainders&secret=11                 | 11     | "11" is not a move.
            game=remainders&secret=11                 | 11:11  | 11 is not an allowed divisor.
            game=remainders&mode=reverse&opening=5    | 5      | 5 is not a remainder by 5. Choose one from 0 to 4.
            """)
    void anIllegalMoveIsNamed(String settings, String move, String sentence) {
        assertThat(client.refusal(settings, move)).startsWith(sentence);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            {"min": "abc"}                        | min
            {"min": 200}                          | min
            {"game": "remainders", "max": 9999}   | max
            {"game": "remainders", "opening": 11} | opening
            {"secret": "x"}                       | secret
            {"secret": 101}                       | secret
            """)
    void aRefusalSaysWhichSettingIsToBlame(String settings, String setting) {
        String refusal = client.post("{\"settings\": " + settings + "}").body();

        assertThat(Client.json(refusal.replace("'", "")).get("setting").stringValue())
                .isEqualTo(setting);
    }

    @Test
    void theGameGoesOnAfterARefusal() {
        String link = Client.link(client.play("secret=67", 50));
        client.refusal(link, 50, 500);

        assertThat(client.play(link, 50, 67).get("won").booleanValue()).isTrue();
        assertThat(client.refusal(link, 50, 67, 67)).startsWith("The game is over");
    }

    @Test
    void aLongValueIsQuotedOnlyInPart() {
        assertThat(client.refusal("secret=67", "9".repeat(50_000))).hasSizeLessThan(150);
    }

    @Test
    void aGameHasAtMostAThousandMoves() {
        assertThat(client.play("secret=67", Collections.nCopies(1000, 1).toArray())
                        .get("turns"))
                .hasSize(1000);
        assertThat(client.refusal("secret=67", Collections.nCopies(1001, 1).toArray()))
                .contains("at most 1,000 moves");
    }

    @Test
    void aLargeBodyIsRefusedWhetherOrNotItStatesItsLength() {
        byte[] body = new byte[64 * 1024 + 1];
        var unstated = BodyPublishers.ofInputStream(() -> new ByteArrayInputStream(body));

        assertThat(Client.error(client.send("POST", "/api/play", BodyPublishers.ofByteArray(body)), 413))
                .contains("64 KiB");
        assertThat(Client.error(client.send("POST", "/api/play", unstated), 413))
                .contains("64 KiB");
    }

    @Test
    void aBodyThatStopsShortIsTheClientsFault() throws IOException {
        try (Socket socket = new Socket(InetAddress.getLoopbackAddress(), client.port())) {
            String start = "POST /api/play HTTP/1.1\r\nHost: 127.0.0.1\r\nContent-Length: 100\r\n\r\n{";
            socket.getOutputStream().write(start.getBytes(UTF_8));
            socket.shutdownOutput();

            assertThat(socket.getInputStream())
                    .asString(UTF_8)
                    .startsWith("HTTP/1.1 400")
                    .contains("Only part of the request arrived.");
        }
    }

    @Test
    void deepNestingIsRefusedLikeAnyBadJson() {
        assertThat(Client.error(client.post("[".repeat(60_000)), 400)).startsWith("The request is not valid JSON.");
    }
}
