package dev.guesswork.web;

import dev.guesswork.replay.Input;
import dev.guesswork.replay.Request;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** Reads a request from the body that a program sends. */
final class RequestJson {
    private static final String EXAMPLE =
            " Send JSON such as {\"settings\": {\"game\": \"classic\"}, \"moves\": [50]}.";

    private RequestJson() {}

    static Request parse(byte[] body) {
        JsonNode root = read(body);
        JsonNode settings = root.path("settings");
        JsonNode moves = root.path("moves");
        require(settings.isObject(), "The request needs an object called \"settings\"." + EXAMPLE);
        require(moves.isArray() || moves.isMissingNode(), "The \"moves\" must be a list." + EXAMPLE);
        for (String name : root.propertyNames()) {
            require(
                    Set.of("settings", "moves").contains(name),
                    Input.quote(name) + " is not part of a request." + EXAMPLE);
        }
        Map<String, String> texts = new LinkedHashMap<>();
        settings.forEachEntry((name, value) -> texts.put(name, text(value)));
        return new Request(texts, moves.valueStream().map(RequestJson::text).toList());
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
