package dev.guesswork.judge.launch;

import dev.guesswork.judge.result.Rejection;
import java.io.IOException;
import java.nio.file.DirectoryIteratorException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.nio.file.attribute.FileTime;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.function.BiConsumer;

/** The folder that a case runs in, which is the only one that a confined program can write to. */
final class CaseFolder {
    /** Each copy gets its own date in 2000, which shows whether it was written to, or another was put in its place. */
    private static final long FIRST_DATE_MINUTES = 15_778_080;

    private static final int MOST_FILES_MEASURED = 10_000;

    private final Path path;
    private final Map<Path, Path> dataFiles;
    private final boolean isKept;
    private Map<Path, String> pristine = Map.of();
    private long pristineBytes;

    private CaseFolder(Path path, Map<Path, Path> dataFiles, boolean isKept) {
        this.path = path;
        this.dataFiles = dataFiles;
        this.isKept = isKept;
    }

    /** Someone else's folder, which is neither measured nor deleted. */
    static CaseFolder kept(Path path) {
        return new CaseFolder(path, Map.of(), true);
    }

    static CaseFolder with(Map<Path, Path> dataFiles, Path empty) throws Rejection {
        CaseFolder folder = new CaseFolder(empty, dataFiles, false);
        folder.reset();
        return folder;
    }

    Path path() {
        return path;
    }

    /** Leaves the student's data files as they were handed in, and nothing else. */
    void reset() throws Rejection {
        if (stamps().equals(pristine)) {
            return;
        }
        ScratchFolder.empty(path);
        try {
            long date = FIRST_DATE_MINUTES;
            for (Map.Entry<Path, Path> file : dataFiles.entrySet()) {
                Path copy = path.resolve(file.getKey());
                Files.createDirectories(copy.resolveSibling(""));
                Files.setLastModifiedTime(Files.copy(file.getValue(), copy), FileTime.from(date++, TimeUnit.MINUTES));
            }
        } catch (IOException failure) {
            throw ScratchFolder.unusable(failure);
        }
        pristine = stamps();
        pristineBytes = bytes();
    }

    /** How much larger its files are than at the start. */
    long bytesAdded() {
        return isKept ? 0 : bytes() - pristineBytes;
    }

    void discard() {
        if (!isKept) {
            ScratchFolder.delete(path);
        }
    }

    private long bytes() {
        long[] bytes = {0};
        visit((file, attributes) -> bytes[0] += attributes.size());
        return bytes[0];
    }

    private Map<Path, String> stamps() {
        Map<Path, String> stamps = new HashMap<>();
        visit((file, attributes) -> stamps.put(
                file, (attributes.isDirectory() ? "" : attributes.lastModifiedTime()) + " " + permissions(file)));
        return stamps;
    }

    /** Not whether the judge may read it, since root may read what a confined program may not. */
    private static String permissions(Path file) {
        try {
            return PosixFilePermissions.toString(Files.getPosixFilePermissions(file, LinkOption.NOFOLLOW_LINKS));
        } catch (IOException | UnsupportedOperationException goneOrNotUnix) {
            return String.valueOf(Files.isWritable(file));
        }
    }

    /** The program may be changing the folder meanwhile, so whatever cannot be read is passed over. */
    private void visit(BiConsumer<Path, BasicFileAttributes> visitor) {
        Deque<Path> open = new ArrayDeque<>(List.of(path));
        for (int seen = 0; !open.isEmpty() && seen < MOST_FILES_MEASURED; seen++) {
            Path file = open.removeFirst();
            try {
                BasicFileAttributes attributes =
                        Files.readAttributes(file, BasicFileAttributes.class, LinkOption.NOFOLLOW_LINKS);
                visitor.accept(file, attributes);
                if (attributes.isDirectory()) {
                    try (DirectoryStream<Path> entries = Files.newDirectoryStream(file)) {
                        entries.forEach(open::add);
                    }
                }
            } catch (IOException | DirectoryIteratorException goneOrLocked) {
                // The kernel's count of the bytes that were written covers these.
            }
        }
    }
}
