package dev.guesswork.judge.submission;

import dev.guesswork.judge.build.Builder;
import dev.guesswork.judge.build.Language;
import dev.guesswork.judge.build.Source;
import dev.guesswork.judge.run.Failure;
import dev.guesswork.judge.run.Verdict;
import dev.guesswork.judge.text.Text;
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
    static List<Path> unpack(List<Item> items, String label, Path folder) throws Failure {
        Unpacker unpacker = new Unpacker();
        unpacker.copy(items, label, folder, 0);
        return List.copyOf(unpacker.files);
    }

    static Failure damaged(String name) {
        return refused(name, "is damaged, or is not a zip that can be read. Ask for it again.");
    }

    private void copy(List<Item> items, String label, Path folder, int depth) throws Failure {
        for (Item item : items) {
            if (item.escapes()) {
                throw refused(
                        label,
                        "has an entry that points outside it, " + Text.quote(item.toString())
                                + ", so it was not unpacked.");
            }
        }
        for (Item item : items) {
            try {
                if (!item.isFolder() && !item.isClutter()) {
                    copy(item, label, folder.resolve(item.toString()), depth);
                }
            } catch (ZipException | EOFException broken) {
                throw damaged(depth > 0 && !Zip.isNamed(item.toString()) ? label : item.toString());
            } catch (IOException | InvalidPathException failure) {
                throw refused(
                        item.toString(),
                        "could not be read: " + Text.printable(String.valueOf(failure.getMessage())) + ".");
            }
        }
    }

    private void copy(Item item, String label, Path file, int depth) throws Failure, IOException {
        if (++count > MOST_FILES) {
            throw refused(label, "holds more than the limit for one student, " + Text.count(MOST_FILES, "file") + ".");
        }
        Files.createDirectories(file.resolveSibling(""));
        byte[] buffer = new byte[1 << 16];
        try (InputStream in = item.content().open();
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
                copy(zip.items(), name, file.resolveSibling(Language.stem(name)), depth + 1);
            }
        }
    }

    private static void prepare(Path file) throws IOException {
        if (Language.of(file).isPresent()
                || file.toString().endsWith(".h")
                || file.toString().endsWith(".hpp")) {
            Source source = Source.read(file);
            if (!source.isUtf8()) {
                source.saveAs(file);
            }
        } else if (Builder.looksRunnable(file)) {
            file.toFile().setExecutable(true);
        }
    }

    private static Failure refused(String name, String why) {
        return new Failure(Verdict.NJ, '"' + Text.shortened(name, 200) + "\" " + why);
    }
}
