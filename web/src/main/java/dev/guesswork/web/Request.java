package dev.guesswork.web;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** A whole game as a client sends it. Every value is text, because links and form fields hold nothing else. */
record Request(Map<String, String> settings, List<String> moves) {
    static final int MOST_MOVES = 1000;

    private static final String EXAMPLE =
            " Send JSON such as {\"settings\": {\"game\": \"classic\"}, \"moves\": [50]}.";

    static Request parse(byte[] body) {
        JsonNode root = read(body);
        JsonNode settings = root.path("settings");
        JsonNode moves = root.path("moves");
        require(settings.isObject(), "The request needs an object called \"settings\"." + EXAMPLE);
        require(moves.isArray() || moves.isMissingNode(), "The \"moves\" must be a list." + EXAMPLE);
        require(
                moves.size() <= MOST_MOVES,
                "A game here can have at most " + Input.grouped(MOST_MOVES) + " moves. Start a new one.");
        for (String name : root.propertyNames()) {
            require(
                    Set.of("settings", "moves").contains(name),
                    Input.quote(name) + " is not part of a request." + EXAMPLE);
        }
        Map<String, String> texts = new LinkedHashMap<>();
        settings.forEachEntry((name, value) -> texts.put(name, text(value)));
        return new Request(texts, moves.valueStream().map(Request::text).toList());
    }

    private static JsonNode read(byte[] body) {
        try {
            return JsonMapper.shared().readTree(body);
        } catch (JacksonException e) {
            throw new IllegalArgumentException("The request is not valid JSON." + EXAMPLE, e);
        }
    }

    /** A list or an object becomes its own JSON, which whoever reads it then refuses by name. */
    private static String text(JsonNode value) {
        return value.isString() ? value.stringValue().strip() : value.toString();
    }

    private static void require(boolean condition, String refusal) {
        if (!condition) {
            throw new IllegalArgumentException(refusal);
        }
    }
}
