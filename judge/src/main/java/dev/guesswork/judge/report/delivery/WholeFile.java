package dev.guesswork.judge.report.delivery;

import dev.guesswork.judge.text.Printable;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;

/** A file that is written beside its place and then moved there, so that no crash leaves a part of it. */
public record WholeFile(Path path) {
    public interface Content {
        void writeTo(OutputStream out) throws IOException;
    }

    /** A device or a pipe can only be written to. */
    boolean canBeReplaced() {
        return !Files.exists(path) || Files.isRegularFile(path) || Files.isDirectory(path);
    }

    /** Throws an {@link IllegalArgumentException} that names the file and the cause. */
    public void write(Content content) {
        try {
            if (Files.isDirectory(path)) {
                throw new IOException("It is a folder");
            }
            if (canBeReplaced()) {
                replace(Files.exists(path) ? path.toRealPath() : path, content);
            } else {
                fill(Files.newOutputStream(path, StandardOpenOption.APPEND), content);
            }
        } catch (IOException failure) {
            throw new IllegalArgumentException(
                    Printable.path(path) + " could not be written. " + Printable.reason(failure) + ".", failure);
        }
    }

    private static void replace(Path file, Content content) throws IOException {
        boolean exists = Files.exists(file);
        if (exists && !Files.isWritable(file)) {
            throw new AccessDeniedException(file.toString());
        }
        Path draft = file.resolveSibling(".guesswork-" + ProcessHandle.current().pid() + ".part");
        try {
            fill(Files.newOutputStream(draft, StandardOpenOption.CREATE_NEW), content);
            // Marks are private, and the teacher may have said who can read them.
            if (exists && file.getFileSystem().supportedFileAttributeViews().contains("posix")) {
                Files.setPosixFilePermissions(draft, Files.getPosixFilePermissions(file));
            }
            Files.move(draft, file, StandardCopyOption.ATOMIC_MOVE);
        } finally {
            draft.toFile().delete();
        }
    }

    private static void fill(OutputStream file, Content content) throws IOException {
        try (OutputStream out = new BufferedOutputStream(file, 1 << 16)) {
            content.writeTo(out);
        }
    }
}
