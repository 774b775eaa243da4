package dev.guesswork.web;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpRequest.BodyPublisher;
import java.net.http.HttpRequest.BodyPublishers;
import java.net.http.HttpResponse;
import java.net.http.HttpResponse.BodyHandlers;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.junit.jupiter.api.extension.AfterAllCallback;
import org.junit.jupiter.api.extension.ExtensionContext;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** A server on loopback, and requests to it. Settings are written as in a link: {@code game=duel&max=10}. */
final class Client implements AfterAllCallback {
    private final Server server = Server.start("127.0.0.1", 0);
    private final HttpClient http =
            HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();

    int port() {
        return server.address().getPort();
    }

    JsonNode play(String settings, Object... moves) {
        return json(post(body(settings, moves)), 200);
    }

    String refusal(String settings, Object... moves) {
        return error(post(body(settings, moves)), 400);
    }

    HttpResponse<String> post(String body) {
        return send("POST", "/api/play", BodyPublishers.ofString(body));
    }

    HttpResponse<String> get(String path) {
        return send("GET", path, BodyPublishers.noBody());
    }

    HttpResponse<String> send(String method, String path, BodyPublisher body) {
        URI address = server.address().resolve(path);
        try {
            return http.send(
                    HttpRequest.newBuilder(address).method(method, body).build(), BodyHandlers.ofString());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        } catch (InterruptedException e) {
            throw new AssertionError(e);
        }
    }

    static String error(HttpResponse<String> response, int status) {
        return json(response, status).required("error").stringValue();
    }

    /** The settings of a response, as in a link. */
    static String link(JsonNode view) {
        return view.required("settings")
                .propertyStream()
                .map(setting -> setting.getKey() + "=" + setting.getValue().asString())
                .collect(Collectors.joining("&"));
    }

    /** One field of every element of a list, as text. */
    static List<String> each(JsonNode list, String pointer) {
        return list.valueStream()
                .map(element -> element.requiredAt(pointer).asString())
                .toList();
    }

    /** Lets expected JSON be written with single quotes. */
    static JsonNode json(String text) {
        return JsonMapper.shared().readTree(text.replace('\'', '"'));
    }

    @Override
    public void afterAll(ExtensionContext context) {
        server.close();
    }

    private static JsonNode json(HttpResponse<String> response, int status) {
        assertThat(response.statusCode()).as(response.body()).isEqualTo(status);
        assertThat(response.headers().firstValue("Content-Type")).contains("application/json");
        return JsonMapper.shared().readTree(response.body());
    }

    private static String body(String settings, Object... moves) {
        Map<String, String> fields = Arrays.stream(settings.split("&", -1))
                .map(pair -> pair.split("=", 2))
                .collect(Collectors.toMap(pair -> pair[0], pair -> pair[1]));
        return JsonMapper.shared().writeValueAsString(Map.of("settings", fields, "moves", moves));
    }
}
