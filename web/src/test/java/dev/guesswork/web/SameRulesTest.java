package dev.guesswork.web;

import static org.assertj.core.api.Assertions.assertThat;

import dev.guesswork.replay.Games;
import dev.guesswork.replay.Request;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HexFormat;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.FieldSource;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** The page's compiled rules against the JVM's, on every response of seeded games, refusals too. */
class SameRulesTest {
    static final List<String> MODES = List.of(
            "classic normal",
            "classic adversary",
            "classic reverse",
            "duel tom",
            "duel jerry",
            "duel both",
            "remainders normal",
            "remainders adversary",
            "remainders reverse");

    private static final int MOST_REQUESTS = 45;

    private static final String IN_A_WORKER = """
            const [requests, done] = arguments;
            const answer = `onmessage = ({ data }) => postMessage(JSON.stringify(JSON.parse(data).map(
                ({ settings, moves }) => play(Object.keys(settings), Object.values(settings), moves))));`;
            const rules = document.getElementById("compiled-rules").textContent;
            window.worker ??= new Worker(URL.createObjectURL(new Blob([rules, answer], { type: "text/javascript" })));
            worker.onmessage = ({ data }) => done(data);
            worker.onerror = ({ message }) => done(message);
            worker.postMessage(requests);
            """;

    @RegisterExtension
    static final ChromiumTab page = new ChromiumTab();

    private final Random random = new Random(1);

    @Test
    void aFewGamesOfEveryModeAgree() {
        page.open("");
        MODES.forEach(mode -> assertAgree(mode, 5));
    }

    @Tag("slow")
    @ParameterizedTest
    @FieldSource("MODES")
    void aThousandGamesAgree(String mode) {
        page.open("");
        for (int games = 0; games < 1000; games += 10) {
            assertAgree(mode, 10);
        }
    }

    /** The page draws with a generator of its own, which has no seed. A sound one fails this once in 10^40 runs. */
    @ParameterizedTest
    @CsvSource({"-1, 1", "999999999999998, 1000000000000000"})
    void thePageDrawsEveryNumberOfARangeAndNoOther(long min, long max) {
        page.open("");
        var request = new Request(Map.of("min", "" + min, "max", "" + max, "guesses", "1"), List.of("" + min));

        assertThat(inThePage(Collections.nCopies(250, request)).findValues("secret"))
                .extracting(JsonNode::longValue)
                .containsOnly(min, min + 1, max);
    }

    private void assertAgree(String mode, int games) {
        List<Request> requests = new ArrayList<>();
        List<JsonNode> responses = new ArrayList<>();
        for (int game = 0; game < games; game++) {
            Map<String, String> settings = settings(mode.split(" ", 2)[0], mode.split(" ", 2)[1]);
            List<String> moves = new ArrayList<>();
            JsonNode view = null;
            for (int sent = 0;
                    sent < MOST_REQUESTS && (view == null || !view.get("over").asBoolean());
                    sent++) {
                Request request = new Request(settings, List.copyOf(moves));
                JsonNode response = onTheJvm(request);
                requests.add(request);
                responses.add(response);
                if (response.has("error")) {
                    moves.remove(moves.size() - 1);
                } else {
                    view = response;
                }
                moves.add(move(view));
            }
        }
        JsonNode answers = inThePage(requests);
        for (int at = 0; at < requests.size(); at++) {
            assertThat(answers.get(at).equals(SameRulesTest::compare, responses.get(at)))
                    .withFailMessage(
                            "%s%nThe page: %s%nThe JVM:  %s", requests.get(at), answers.get(at), responses.get(at))
                    .isTrue();
        }
    }

    /** Most ranges are small, and one in twenty may be as large as the game allows. */
    private Map<String, String> settings(String game, String mode) {
        long limit = Map.of("classic", 1_000_000_000_000_000L, "duel", 2_000_000_000L)
                .getOrDefault(game, 2520L);
        long count = 1 + random.nextLong(random.nextInt(20) == 0 ? limit : 150);
        long min = random.nextInt(4) == 0 ? -random.nextLong(1_000_000_000_000_000L) : random.nextInt(-60, 60);
        Map<String, Object> settings = new LinkedHashMap<>(Map.of("v", 1, "game", game, "mode", mode));
        settings.putAll(Map.of("min", min, "max", min + count - 1));
        if (game.equals("duel")) {
            settings.put("fair", random.nextBoolean());
        } else if (random.nextBoolean()) {
            settings.put("guesses", random.nextInt(1, 12));
        }
        if (game.equals("remainders")) {
            int largest = random.nextInt(2, 13);
            settings.putAll(Map.of("maxDivisor", largest, "opening", random.nextInt(2, largest + 1)));
        }
        if (!List.of("adversary", "reverse").contains(mode)) {
            settings.put("seed", HexFormat.of().toHexDigits(random.nextLong()));
        }
        return settings.entrySet().stream()
                .collect(Collectors.toMap(
                        Map.Entry::getKey, entry -> entry.getValue().toString()));
    }

    /** A best move, a poor one, or now and then one that is refused. */
    private String move(JsonNode view) {
        JsonNode run =
                view.get("possible").get(random.nextInt(view.get("possible").size()));
        long number = random.nextLong(run.get("min").longValue(), run.get("max").longValue() + 1);
        long guess = random.nextInt(10) == 0 ? number + random.nextInt(-200, 200) : number;
        JsonNode hint = view.path("hint");
        JsonNode question = view.path("question");
        if (question.isNumber()) {
            return List.of("lower", "correct", "higher").get(1 + Long.signum(guess - question.longValue()));
        }
        if (question.isObject()) {
            boolean right = question.has("guess") && question.get("guess").longValue() == guess;
            return right
                    ? "correct"
                    : "" + Math.floorMod(guess, question.get("divisor").intValue());
        }
        if (random.nextBoolean()) {
            return hint.isObject() ? hint.get("divisor") + ":" + hint.get("guess") : hint.toString();
        }
        return hint.isObject()
                ? random.nextInt(2, view.at("/settings/maxDivisor").intValue() + 2) + ":" + guess
                : "" + guess;
    }

    /** JavaScript has one type of number, so numbers are compared by value. */
    private static int compare(JsonNode one, JsonNode other) {
        return one.isNumber() && other.isNumber()
                ? Double.compare(one.doubleValue(), other.doubleValue())
                : one.toString().compareTo(other.toString());
    }

    private JsonNode onTheJvm(Request request) {
        try {
            return JsonMapper.shared().valueToTree(Games.play(request, random));
        } catch (IllegalArgumentException refusal) {
            return JsonMapper.shared().valueToTree(Games.refusal(refusal));
        }
    }

    private static JsonNode inThePage(List<Request> requests) {
        String json = JsonMapper.shared().writeValueAsString(requests);
        return JsonMapper.shared().readTree((String) page.driver().executeAsyncScript(IN_A_WORKER, json));
    }
}
