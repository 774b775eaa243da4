package dev.guesswork.cli.terminal;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.Writer;

/** Standard output in UTF-8. Unlike a {@code PrintStream} it notices failure: a closed pipe stops the command. */
public final class Output extends Writer {
    private final OutputStream stream;
    private final Writer sink;

    Output(OutputStream stream) {
        this.stream = stream;
        sink = new OutputStreamWriter(stream, UTF_8);
    }

    public void print(String text) {
        write(text.toCharArray(), 0, text.length());
    }

    public void line(String text) {
        print(text + "\n");
    }

    /** Writes at once what is already encoded. */
    public void send(byte[] bytes) {
        flush();
        try {
            stream.write(bytes);
        } catch (IOException failure) {
            throw stop(failure);
        }
    }

    @Override
    public void write(char[] characters, int offset, int length) {
        try {
            sink.write(characters, offset, length);
        } catch (IOException failure) {
            throw stop(failure);
        }
    }

    @Override
    public void flush() {
        try {
            sink.flush();
        } catch (IOException failure) {
            throw stop(failure);
        }
    }

    /** Only flushes, so that a library may close what it has written to. */
    @Override
    public void close() {
        flush();
    }

    private static RuntimeException stop(IOException failure) {
        String reason = String.valueOf(failure.getMessage());
        return reason.contains("pipe")
                ? Stop.done()
                : new IllegalArgumentException("The output could not be written: " + reason + ".", failure);
    }
}
