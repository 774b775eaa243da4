package dev.guesswork.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.guesswork.cli.terminal.Streams;
import dev.guesswork.web.Server;
import java.io.BufferedReader;
import java.io.ByteArrayOutputStream;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.OutputStream;
import java.io.PipedInputStream;
import java.io.PipedOutputStream;
import java.net.URI;
import java.util.concurrent.FutureTask;
import org.junit.jupiter.api.Test;

class ServeCommandTest {
    private final ByteArrayOutputStream err = new ByteArrayOutputStream();

    @Test
    void itPrintsOneLineWithAnAddressThatServesThePage() throws Exception {
        PipedOutputStream out = new PipedOutputStream();
        BufferedReader printed = new BufferedReader(new InputStreamReader(new PipedInputStream(out), UTF_8));
        FutureTask<Integer> command = new FutureTask<>(() -> {
            try (out) {
                return serve(out, 0);
            }
        });
        Thread serving = new Thread(command);
        serving.start();
        try {
            String line = printed.readLine();
            assertThat(line).matches("Guesswork is ready at http://127\\.0\\.0\\.1:[0-9]+/");
            try (InputStream page =
                    URI.create(line.substring(line.indexOf("http"))).toURL().openStream()) {
                assertThat(page).asString(UTF_8).contains("<title>Guesswork</title>");
            }
        } finally {
            serving.interrupt();
        }
        assertThat(command.get()).isZero();
        assertThat(printed.readLine()).isNull();
        assertThat(err.toString(UTF_8)).isEmpty();
    }

    @Test
    void aPortInUseIsAPlainError() {
        try (Server other = Server.start("127.0.0.1", 0)) {
            int port = other.address().getPort();
            ByteArrayOutputStream out = new ByteArrayOutputStream();

            assertThat(serve(out, port)).isEqualTo(2);
            assertThat(out.toString(UTF_8)).isEmpty();
            assertThat(err.toString(UTF_8))
                    .startsWith("Port " + port + " on 127.0.0.1 is already in use.")
                    .hasLineCount(1);
        }
    }

    private int serve(OutputStream out, int port) {
        return Main.run(new Streams(InputStream.nullInputStream(), out, err, ""), "serve", "--port", "" + port);
    }
}
