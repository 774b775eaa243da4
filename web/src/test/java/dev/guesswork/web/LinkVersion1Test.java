package dev.guesswork.web;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvFileSource;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.JsonNode;

/**
 * People keep links, so a failure here must be fixed in the code and never in the expected values. That includes a
 * solver's order for breaking ties, because a saved game does not hold the computer's moves.
 */
class LinkVersion1Test {
    @RegisterExtension
    static final Client client = new Client();

    /** The secrets were worked out from the manual's formula, outside Java. */
    @ParameterizedTest
    @CsvSource({
        "0000000000000000, 1, 100, 1",
        "0123456789abcdef, 1, 100, 59",
        "ffffffffffffffff, 1, 100, 74",
        "1a75e537f1c45992, -50, 50, -26",
        "1a75e537f1c45992, -1000000000000000, 1000000000000000, -647998273042926"
    })
    void aSeedKeepsItsSecret(String seed, long min, long max, long secret) {
        JsonNode view = client.play("v=1&guesses=1&min=" + min + "&max=" + max + "&seed=" + seed, max);

        assertThat(view.get("secret").longValue()).isEqualTo(secret);
    }

    @ParameterizedTest
    @CsvFileSource(resources = "saved-games-v1.csv", numLinesToSkip = 1)
    void aSavedGameReplaysAsItWasPlayed(String link, String moves, String guessesAndCounts) {
        JsonNode view = client.play(link, (Object[]) moves.split(",", -1));

        assertThat(Client.link(view)).isEqualTo(link);
        assertThat(view.get("won").booleanValue()).isTrue();
        assertThat(view.get("turns")
                        .valueStream()
                        .map(LinkVersion1Test::guessAndCount)
                        .collect(Collectors.joining(" ")))
                .isEqualTo(guessesAndCounts);
    }

    @ParameterizedTest
    @ValueSource(strings = {"game=classic", "game=duel&mode=jerry", "game=remainders", "game=remainders&mode=reverse"})
    void theLinkOfANewGameOpensTheSameGame(String settings) {
        JsonNode view = client.play(settings);

        assertThat(client.play(Client.link(view))).isEqualTo(view);
    }

    @Test
    void aCutLinkIsRefusedRatherThanGivenAnotherSecret() {
        assertThat(client.refusal("v=1&game=classic&mode=normal&min=1&max=10")).startsWith("This link has no seed.");
        assertThat(client.refusal("v=1&seed=0123456789abcde")).contains("all of the link was copied");
    }

    @Test
    void aLaterVersionIsRefusedByName() {
        assertThat(client.refusal("v=2&game=liar")).startsWith("This link has version \"2\"");
    }

    private static String guessAndCount(JsonNode turn) {
        JsonNode move = turn.get("move");
        return (move.isObject() ? move.get("guess") : move) + "/" + turn.get("count");
    }
}
