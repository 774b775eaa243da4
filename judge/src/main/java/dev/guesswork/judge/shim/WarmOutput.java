package dev.guesswork.judge.shim;

import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintStream;

/** A warm run's output or error stream. The judge stops a case by closing the far end, so a failed write ends the run. */
final class WarmOutput extends OutputStream {
    /** What a shell reports for a process that SIGPIPE ended. */
    private static final int BROKEN_PIPE = 141;

    /** As for the JVM's own {@code System.out}, so that the same bytes wait for a flush. */
    private static final int BUFFER_SIZE = 128;

    private final OutputStream out;
    private boolean isClosedByProgram;

    WarmOutput(OutputStream out) {
        this.out = out;
    }

    /** @param stream "stdout" or "stderr" */
    PrintStream printingAs(String stream) {
        return new PrintStream(new BufferedOutputStream(this, BUFFER_SIZE), true, Run.charsetOf(stream));
    }

    @Override
    public void write(int one) throws IOException {
        write(new byte[] {(byte) one}, 0, 1);
    }

    @Override
    public void write(byte[] bytes, int offset, int length) throws IOException {
        try {
            out.write(bytes, offset, length);
        } catch (IOException e) {
            if (isClosedByProgram) {
                throw e;
            }
            throw new Exit(BROKEN_PIPE);
        }
    }

    @Override
    public void close() throws IOException {
        isClosedByProgram = true;
        out.close();
    }
}
