package dev.guesswork.cli.terminal;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.File;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.OutputStream;
import java.io.PrintStream;
import java.io.Reader;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;

/** The three standard streams, and which of them are terminals. */
public final class Streams {
    private final InputStream in;
    private final Charset typing;
    private final Output out;
    private final PrintStream err;
    private final String terminals;

    /** {@code terminals} holds the number of each stream that is a terminal, such as "012". */
    public Streams(InputStream in, OutputStream out, OutputStream err, String terminals) {
        this(in, UTF_8, out, err, terminals);
    }

    Streams(InputStream in, Charset typing, OutputStream out, OutputStream err, String terminals) {
        this.in = in;
        this.typing = typing;
        this.out = new Output(out);
        this.err = new PrintStream(err, true, UTF_8);
        this.terminals = terminals;
    }

    /** Windows or the launcher says which streams are terminals. Java can only tell whether the first two both are. */
    public static Streams system() {
        if (File.separatorChar == '\\') {
            try {
                return WindowsConsole.streams();
            } catch (LinkageError forbidden) {
                // A school may allow no native code from the temporary folder, where JLine unpacks its own.
            }
        }
        String terminals = System.getProperty("guesswork.terminals");
        InputStream in = System.in;
        if (terminals == null) {
            in = wasInputClosed() ? InputStream.nullInputStream() : in;
            terminals = hasConsole() ? "012" : "";
        }
        return new Streams(
                in, new FileOutputStream(FileDescriptor.out), new FileOutputStream(FileDescriptor.err), terminals);
    }

    /** Java 22 to 24 offer a console even for files, unless they are asked for the plain one. */
    @SuppressWarnings("SystemConsoleNull")
    private static boolean hasConsole() {
        System.setProperty("jdk.console", "java.base");
        return System.console() != null;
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

    Reader typed() {
        return new InputStreamReader(in, typing);
    }

    PrintStream err() {
        return err;
    }

    /** Whether a stream is a terminal that understands escape codes. */
    boolean isScreen(String stream) {
        return terminals.contains(stream) && !"dumb".equals(System.getenv("TERM"));
    }
}
