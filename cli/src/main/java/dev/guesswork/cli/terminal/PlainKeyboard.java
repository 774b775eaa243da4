package dev.guesswork.cli.terminal;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.Reader;
import java.util.Optional;
import java.util.function.Consumer;

/** Reads lines from a pipe or a file, without editing or echo. */
final class PlainKeyboard implements Keyboard {
    private final Reader in;
    private final Consumer<String> show;

    PlainKeyboard(Reader in, Consumer<String> show) {
        this.in = new BufferedReader(in);
        this.show = show;
    }

    @Override
    public Optional<String> readLine(String prompt) {
        show.accept(prompt);
        try {
            int next = in.read();
            if (next < 0) {
                show.accept("\n");
                return Optional.empty();
            }
            StringBuilder line = new StringBuilder();
            for (; next >= 0 && next != '\n'; next = in.read()) {
                if (line.length() <= LONGEST_LINE && next != '\ufeff') {
                    line.append((char) next);
                }
            }
            return Optional.of(line.toString());
        } catch (IOException failure) {
            throw new IllegalArgumentException("The input could not be read: " + failure.getMessage() + ".", failure);
        }
    }

    @Override
    public int width() {
        return Integer.MAX_VALUE;
    }
}
