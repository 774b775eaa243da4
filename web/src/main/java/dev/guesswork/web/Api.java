package dev.guesswork.web;

import dev.guesswork.replay.Games;
import io.javalin.config.RoutesConfig;
import io.javalin.http.ContentType;
import io.javalin.http.Context;
import io.javalin.http.HttpStatus;
import java.io.IOException;
import java.util.Map;
import java.util.concurrent.ThreadLocalRandom;
import tools.jackson.databind.json.JsonMapper;

/** The one route, {@code POST /api/play}. Every refusal is a 4xx status with a sentence in {@code error}. */
final class Api {
    private static final int MOST_KIB = 64;
    private static final String ROUTES = " The page is at /, and the API is POST /api/play.";

    private Api() {}

    static void addTo(RoutesConfig routes) {
        routes.post("/api/play", Api::play);
        routes.exception(
                IllegalArgumentException.class,
                (refusal, context) -> refuse(context, HttpStatus.BAD_REQUEST, String.valueOf(refusal.getMessage())));
        // Only reading a body throws this, as when a phone leaves the network, and that is not worth a log.
        routes.exception(
                IOException.class,
                (cut, context) -> refuse(context, HttpStatus.BAD_REQUEST, "Only part of the request arrived."));
        explain(routes, HttpStatus.NOT_FOUND, "There is nothing at this address." + ROUTES);
        explain(routes, HttpStatus.METHOD_NOT_ALLOWED, "This address does not take that method." + ROUTES);
    }

    private static void play(Context context) throws IOException {
        byte[] body = context.bodyInputStream().readNBytes(MOST_KIB * 1024 + 1);
        if (body.length > MOST_KIB * 1024) {
            refuse(context, HttpStatus.CONTENT_TOO_LARGE, "The request is over the limit of " + MOST_KIB + " KiB.");
        } else {
            send(context, Games.play(RequestJson.parse(body), ThreadLocalRandom.current()));
        }
    }

    private static void explain(RoutesConfig routes, HttpStatus status, String sentence) {
        routes.error(status, context -> refuse(context, status, sentence));
    }

    private static void refuse(Context context, HttpStatus status, String sentence) {
        send(context.status(status), Map.of("error", sentence));
    }

    private static void send(Context context, Object body) {
        context.contentType(ContentType.APPLICATION_JSON)
                .result(JsonMapper.shared().writeValueAsBytes(body));
    }
}
