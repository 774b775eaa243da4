package dev.guesswork.cli.terminal;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;

/** The three standard streams, and which of them are terminals. */
public final class Streams {
    private final InputStream in;
    private final Output out;
    private final PrintStream err;
    private final String terminals;

    /** {@code terminals} holds the number of each stream that is a terminal, such as "012". */
    public Streams(InputStream in, OutputStream out, OutputStream err, String terminals) {
        this.in = in;
        this.out = new Output(out);
        this.err = new PrintStream(err, true, UTF_8);
        this.terminals = terminals;
    }

    /** The launcher says which streams are terminals. Without it, Java can only tell whether the first two both are. */
    @SuppressWarnings("SystemConsoleNull")
    public static Streams system() {
        String terminals = System.getProperty("guesswork.terminals");
        InputStream in = System.in;
        if (terminals == null) {
            in = wasInputClosed() ? InputStream.nullInputStream() : in;
            terminals = System.console() == null ? "" : "012";
        }
        return new Streams(
                in, new FileOutputStream(FileDescriptor.out), new FileOutputStream(FileDescriptor.err), terminals);
    }

    /** The first file that Java keeps open takes the place of a closed standard input. The launcher prevents that. */
    private static boolean wasInputClosed() {
        try {
            return Files.isSameFile(Path.of("/dev/stdin"), Path.of(System.getProperty("java.home"), "lib", "modules"));
        } catch (IOException noSuchFile) {
            return false;
        }
    }

    public InputStream in() {
        return in;
    }

    public Output out() {
        return out;
    }

    public void warn(String message) {
        err.print(message + "\n");
    }

    public boolean isTyped() {
        return terminals.contains("0");
    }

    public boolean hasColour() {
        return isScreen("1") && System.getenv().getOrDefault("NO_COLOR", "").isEmpty();
    }

    /** The text in a colour, if colour is on. */
    public String paint(Colour colour, String text) {
        return hasColour() ? colour.around(text) : text;
    }

    PrintStream err() {
        return err;
    }

    /** Whether a stream is a terminal that understands escape codes. */
    boolean isScreen(String stream) {
        return terminals.contains(stream) && !"dumb".equals(System.getenv("TERM"));
    }
}
