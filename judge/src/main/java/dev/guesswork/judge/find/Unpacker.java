package dev.guesswork.judge.find;

import dev.guesswork.judge.build.Builder;
import dev.guesswork.judge.build.Source;
import dev.guesswork.judge.result.Fault;
import dev.guesswork.judge.result.Rejection;
import dev.guesswork.judge.text.FileNames;
import dev.guesswork.judge.text.Printable;
import dev.guesswork.judge.text.Prose;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.zip.ZipException;

/** Copies one student's upload into a scratch folder, within limits, with its zips unpacked and its sources in UTF-8. */
final class Unpacker {
    private static final long MOST_BYTES = 100L << 20;
    private static final int MOST_FILES = 10_000;
    private static final int DEEPEST_ZIP = 3;

    private final SortedSet<Path> files = new TreeSet<>();
    private long bytes;
    private int count;

    private Unpacker() {}

    /** Returns the files, in order of name. */
    static List<Path> unpack(List<DownloadEntry> entries, String label, Path folder) throws Rejection {
        Unpacker unpacker = new Unpacker();
        unpacker.copy(entries, label, folder, 0);
        return List.copyOf(unpacker.files);
    }

    static Rejection damaged(String name) {
        return refused(name, "is damaged, or is not a zip that can be read. Ask for it again.");
    }

    private void copy(List<DownloadEntry> entries, String label, Path folder, int depth) throws Rejection {
        for (DownloadEntry entry : entries) {
            if (entry.escapes()) {
                throw refused(
                        label,
                        "has an entry that points outside it, " + Printable.quote(entry.toString())
                                + ", so it was not unpacked.");
            }
        }
        for (DownloadEntry entry : entries) {
            try {
                if (!entry.isFolder() && !entry.isClutter()) {
                    copy(entry, label, folder.resolve(entry.toString()), depth);
                }
            } catch (ZipException | EOFException broken) {
                throw damaged(depth > 0 && !Zip.isNamed(entry.toString()) ? label : entry.toString());
            } catch (IOException | InvalidPathException failure) {
                throw refused(
                        entry.toString(),
                        "could not be read: " + Printable.line(String.valueOf(failure.getMessage())) + ".");
            }
        }
    }

    private void copy(DownloadEntry entry, String label, Path file, int depth) throws Rejection, IOException {
        if (++count > MOST_FILES) {
            throw refused(label, "holds more than the limit for one student, " + Prose.count(MOST_FILES, "file") + ".");
        }
        Files.createDirectories(file.resolveSibling(""));
        byte[] buffer = new byte[1 << 16];
        try (InputStream in = entry.content().open();
                OutputStream out = Files.newOutputStream(file)) {
            for (int length = in.read(buffer); length >= 0; length = in.read(buffer)) {
                bytes += length;
                if (bytes > MOST_BYTES) {
                    throw refused(label, "unpacks to more than the limit for one student, 100 MiB.");
                }
                out.write(buffer, 0, length);
            }
        }
        String name = file.getFileName().toString();
        if (!Zip.isNamed(name)) {
            prepare(file);
            files.add(file);
        } else if (depth == DEEPEST_ZIP) {
            throw refused(label, "has zips inside zips past the limit, " + DEEPEST_ZIP + " deep.");
        } else {
            try (Zip zip = new Zip(file)) {
                copy(zip.entries(), name, file.resolveSibling(FileNames.stem(name)), depth + 1);
            }
        }
    }

    private static void prepare(Path file) throws IOException {
        if (Source.isOne(file)) {
            Source source = Source.read(file);
            if (!source.isUtf8()) {
                source.saveAs(file);
            }
        } else if (Builder.looksRunnable(file)) {
            file.toFile().setExecutable(true);
        }
    }

    private static Rejection refused(String name, String why) {
        return new Rejection(Fault.Kind.NOTHING_TO_RUN, '"' + Printable.shortened(name, 200) + "\" " + why);
    }
}
