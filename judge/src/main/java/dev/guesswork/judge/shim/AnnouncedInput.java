package dev.guesswork.judge.shim;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;

/**
 * Standard input below its buffer. Before each read it writes NUL ESC "gw", the number of bytes read so far, and NUL.
 * That goes straight to the real output, so whatever the program forgot to flush stays unflushed.
 */
final class AnnouncedInput extends InputStream {
    private final InputStream in;
    private final OutputStream out;
    private final ProgramThreads threads;
    private final Timeline timeline;
    private long total;

    AnnouncedInput(InputStream in, OutputStream out, ProgramThreads threads, Timeline timeline) {
        this.in = in;
        this.out = out;
        this.threads = threads;
        this.timeline = timeline;
    }

    @Override
    public int read() throws IOException {
        byte[] one = new byte[1];
        return read(one, 0, 1) < 0 ? -1 : one[0] & 0xFF;
    }

    @Override
    public int read(byte[] bytes, int offset, int length) throws IOException {
        threads.beginRead();
        // Another thread may still have something to say.
        if (threads.isThisOneAlone()) {
            announce(Long.toString(total));
        }
        int count = in.read(bytes, offset, length);
        if (count > 0) {
            total += count;
            timeline.letPlayerType();
        }
        return count;
    }

    @Override
    public int available() throws IOException {
        return in.available();
    }

    @Override
    public void close() throws IOException {
        in.close();
    }

    /** The same with no number says that the JVM has started, and the program's own time begins. */
    void announceStart() {
        announce("");
    }

    private void announce(String count) {
        try {
            out.write(("\0\033gw" + count + "\0").getBytes(StandardCharsets.ISO_8859_1));
        } catch (IOException expected) {
            // A program that has closed its output may still read.
        }
    }
}
