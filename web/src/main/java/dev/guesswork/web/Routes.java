package dev.guesswork.web;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.zip.GZIPOutputStream;
import org.eclipse.jetty.http.HttpHeader;
import org.eclipse.jetty.http.HttpStatus;
import org.eclipse.jetty.server.Handler;
import org.eclipse.jetty.server.Request;
import org.eclipse.jetty.server.Response;
import org.eclipse.jetty.util.Callback;

/** Sends each request to the page or the API. No thread waits to read or to write, so a slow client holds up nobody. */
final class Routes extends Handler.Abstract {
    private static final List<String> PAGE = List.of("/", "/index.html");
    private static final List<String> API = List.of("/api/play", "/api/play/");
    private static final String DIRECTIONS = " The page is at /, and the API is POST /api/play.";

    private final String policy;
    private final byte[] page;
    private final byte[] zippedPage;

    Routes(Page page) {
        // Only a header can forbid frames, so the page's own policy does not.
        this.policy = page.policy() + "; frame-ancestors 'none'";
        this.page = page.bytes();
        this.zippedPage = zip(this.page);
    }

    @Override
    public boolean handle(Request request, Response response, Callback done) {
        response.getHeaders().put("Content-Security-Policy", policy).put("X-Content-Type-Options", "nosniff");
        String path = Request.getPathInContext(request);
        String method = request.getMethod();
        Api api = new Api(response, done);
        if (PAGE.contains(path) && List.of("GET", "HEAD").contains(method)) {
            sendPage(request, response, done);
        } else if (API.contains(path) && method.equals("POST")) {
            api.play(request);
        } else if (PAGE.contains(path) || API.contains(path)) {
            response.getHeaders().put(HttpHeader.ALLOW, PAGE.contains(path) ? "GET, HEAD" : "POST");
            api.refuse(HttpStatus.METHOD_NOT_ALLOWED_405, "This address does not take that method." + DIRECTIONS);
        } else {
            api.refuse(HttpStatus.NOT_FOUND_404, "There is nothing at this address." + DIRECTIONS);
        }
        return true;
    }

    private void sendPage(Request request, Response response, Callback done) {
        boolean zipped =
                request.getHeaders().getQualityCSV(HttpHeader.ACCEPT_ENCODING).contains("gzip");
        response.getHeaders()
                .put(HttpHeader.CONTENT_TYPE, "text/html; charset=utf-8")
                .put(HttpHeader.VARY, "Accept-Encoding");
        if (zipped) {
            response.getHeaders().put(HttpHeader.CONTENT_ENCODING, "gzip");
        }
        response.write(true, ByteBuffer.wrap(zipped ? zippedPage : page), done);
    }

    private static byte[] zip(byte[] bytes) {
        ByteArrayOutputStream zipped = new ByteArrayOutputStream();
        try (OutputStream out = new GZIPOutputStream(zipped)) {
            out.write(bytes);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return zipped.toByteArray();
    }
}
