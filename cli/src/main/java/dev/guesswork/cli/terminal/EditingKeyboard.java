package dev.guesswork.cli.terminal;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Optional;
import org.jline.reader.EndOfFileException;
import org.jline.reader.LineReader;
import org.jline.reader.LineReaderBuilder;
import org.jline.reader.UserInterruptException;
import org.jline.terminal.TerminalBuilder;

/** Reads lines from a terminal, with arrow keys and history. JLine is slow to load, so only this class names it. */
final class EditingKeyboard implements Keyboard {
    private final LineReader reader;

    EditingKeyboard() {
        try {
            reader = LineReaderBuilder.builder()
                    .terminal(TerminalBuilder.builder()
                            .encoding(UTF_8)
                            .graphemeCluster(false)
                            .dumb(true)
                            .build())
                    .option(LineReader.Option.DISABLE_EVENT_EXPANSION, true)
                    // Pasted lines are then separate moves.
                    .option(LineReader.Option.BRACKETED_PASTE, false)
                    .build();
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    @Override
    public Optional<String> readLine(String prompt) {
        try {
            return Optional.of(reader.readLine(prompt));
        } catch (EndOfFileException end) {
            return Optional.empty();
        } catch (UserInterruptException controlC) {
            throw Stop.interrupted();
        }
    }

    @Override
    public int width() {
        int columns = reader.getTerminal().getSize().getColumns();
        return columns > 0 ? Math.min(columns, 100) : 80;
    }
}
