package dev.guesswork.cli.terminal;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.Writer;
import java.nio.charset.Charset;
import java.util.Arrays;
import org.jline.nativ.Kernel32;
import org.jline.utils.WriterOutputStream;

/** Writes characters to a console of Windows, which would show bytes in a code page that lacks most of them. */
final class WindowsConsole extends Writer {
    private static final int OBEYS_ESCAPE_CODES = 4;

    private final long handle;

    private WindowsConsole(long handle) {
        this.handle = handle;
    }

    /** The standard streams, of which any may be a console. Files and pipes stay in UTF-8. */
    static Streams streams() {
        long in = Kernel32.GetStdHandle(Kernel32.STD_INPUT_HANDLE);
        long out = Kernel32.GetStdHandle(Kernel32.STD_OUTPUT_HANDLE);
        long err = Kernel32.GetStdHandle(Kernel32.STD_ERROR_HANDLE);
        return new Streams(
                System.in,
                isConsole(in) ? charset(Kernel32.GetConsoleOutputCP()) : UTF_8,
                output(out, FileDescriptor.out),
                output(err, FileDescriptor.err),
                (isConsole(in) ? "0" : "") + (becomesScreen(out) ? "1" : "") + (becomesScreen(err) ? "2" : ""));
    }

    /** Java's "cp932" and "cp949" are IBM's, so Microsoft's name comes first. It has no number for UTF-8. */
    static Charset charset(int codePage) {
        for (String maker : new String[] {"ms", "cp"}) {
            if (Charset.isSupported(maker + codePage)) {
                return Charset.forName(maker + codePage);
            }
        }
        return UTF_8;
    }

    private static OutputStream output(long handle, FileDescriptor descriptor) {
        return isConsole(handle)
                ? new WriterOutputStream(new WindowsConsole(handle), UTF_8)
                : new FileOutputStream(descriptor);
    }

    private static boolean isConsole(long handle) {
        return Kernel32.GetConsoleMode(handle, new int[1]) != 0;
    }

    /** A console prints escape codes as they are, until it is asked to obey them. An old one refuses. */
    private static boolean becomesScreen(long handle) {
        int[] mode = new int[1];
        return Kernel32.GetConsoleMode(handle, mode) != 0
                && Kernel32.SetConsoleMode(handle, mode[0] | OBEYS_ESCAPE_CODES) != 0;
    }

    @Override
    public void write(char[] characters, int offset, int length) throws IOException {
        char[] text = Arrays.copyOfRange(characters, offset, offset + length);
        if (Kernel32.WriteConsoleW(handle, text, length, new int[1], 0) == 0) {
            throw new IOException(Kernel32.getLastErrorMessage());
        }
    }

    @Override
    public void flush() {}

    @Override
    public void close() {}
}
