package dev.guesswork.web;

import dev.guesswork.replay.Games;
import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;
import java.util.Map;
import java.util.concurrent.ThreadLocalRandom;
import org.eclipse.jetty.http.HttpHeader;
import org.eclipse.jetty.http.HttpStatus;
import org.eclipse.jetty.io.Content;
import org.eclipse.jetty.server.Request;
import org.eclipse.jetty.server.Response;
import org.eclipse.jetty.util.BufferUtil;
import org.eclipse.jetty.util.Callback;
import tools.jackson.databind.json.JsonMapper;

/** Answers one request with JSON. Every refusal is a 4xx status with a sentence in {@code error}. */
final class Api {
    private static final int MOST_KIB = 64;

    private final Response response;
    private final Callback done;
    private final ByteArrayOutputStream body = new ByteArrayOutputStream();

    Api(Response response, Callback done) {
        this.response = response;
        this.done = done;
    }

    /** Takes as much of the body as has arrived, and asks to be called again if there is more to come. */
    void play(Request request) {
        for (Content.Chunk chunk = request.read(); chunk != null; chunk = request.read()) {
            if (Content.Chunk.isFailure(chunk)) {
                refuse(HttpStatus.BAD_REQUEST_400, "Only part of the request arrived.");
                return;
            }
            body.writeBytes(BufferUtil.toArray(chunk.getByteBuffer()));
            chunk.release();
            if (body.size() > MOST_KIB * 1024) {
                refuse(HttpStatus.PAYLOAD_TOO_LARGE_413, "The request is over the limit of " + MOST_KIB + " KiB.");
                return;
            }
            if (chunk.isLast()) {
                replay();
                return;
            }
        }
        request.demand(() -> play(request));
    }

    void refuse(int status, String sentence) {
        send(status, Map.of("error", sentence));
    }

    private void replay() {
        try {
            send(HttpStatus.OK_200, Games.play(RequestJson.parse(body.toByteArray()), ThreadLocalRandom.current()));
        } catch (IllegalArgumentException refusal) {
            send(HttpStatus.BAD_REQUEST_400, Games.refusal(refusal));
        }
    }

    private void send(int status, Map<String, Object> fields) {
        response.setStatus(status);
        response.getHeaders().put(HttpHeader.CONTENT_TYPE, "application/json");
        response.write(true, ByteBuffer.wrap(JsonMapper.shared().writeValueAsBytes(fields)), done);
    }
}
