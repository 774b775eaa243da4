package dev.guesswork.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.guesswork.cli.terminal.Streams;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** What a command did. */
record Run(int code, String out, String err) {
    static final Path ROOT = Path.of("..").toAbsolutePath().normalize();

    /** Runs a command in this JVM: first some words that are split at spaces, then some that are not. */
    static Run of(String words, Object... more) {
        return fed(new byte[0], words, more);
    }

    static Run fed(String input, String words, Object... more) {
        return fed(input.getBytes(UTF_8), words, more);
    }

    static Run fed(byte[] input, String words, Object... more) {
        String[] args = Stream.concat(
                        Arrays.stream(words.split(" ", -1)).filter(word -> !word.isEmpty()),
                        Arrays.stream(more).map(String::valueOf))
                .toArray(String[]::new);
        var out = new ByteArrayOutputStream();
        var err = new ByteArrayOutputStream();
        int code = Main.run(new Streams(new ByteArrayInputStream(input), out, err, ""), args);
        return new Run(code, out.toString(UTF_8), err.toString(UTF_8));
    }

    /** Runs a line in a real shell, with the checkout's launcher on the search path. */
    static Run shell(Path folder, String line) throws IOException, InterruptedException {
        return shell(folder, line, Map.of());
    }

    static Run shell(Path folder, String line, Map<String, String> environment)
            throws IOException, InterruptedException {
        Path out = Files.createTempFile("out", null);
        Path err = Files.createTempFile("err", null);
        Process process = builder(folder, line, environment)
                .redirectOutput(out.toFile())
                .redirectError(err.toFile())
                .start();
        try {
            process.getOutputStream().close();
            assertThat(process.waitFor(10, TimeUnit.MINUTES))
                    .as("%s ends", line)
                    .isTrue();
            return new Run(
                    process.exitValue(),
                    new String(Files.readAllBytes(out), UTF_8),
                    new String(Files.readAllBytes(err), UTF_8));
        } finally {
            process.destroyForcibly();
            Files.delete(out);
            Files.delete(err);
        }
    }

    static ProcessBuilder builder(Path folder, String line, Map<String, String> environment) {
        ProcessBuilder builder = new ProcessBuilder("/bin/sh", "-c", line).directory(folder.toFile());
        builder.environment().merge("PATH", ROOT.toString(), (path, root) -> root + ":" + path);
        builder.environment().putAll(environment);
        return builder;
    }

    /** The output of a command that must have succeeded without a warning. */
    String result() {
        assertThat(err).isEmpty();
        assertThat(code).as(out).isZero();
        return out;
    }

    /** The message of a command that must have been refused, in one line and with no output. */
    String refusal() {
        assertThat(code).as(out + err).isEqualTo(2);
        assertThat(out).isEmpty();
        assertThat(err).hasLineCount(1).doesNotContain("Exception", "\033");
        return err.strip();
    }

    List<String> lines() {
        return out.lines().toList();
    }

    JsonNode json() {
        return new JsonMapper().readTree(out);
    }
}
