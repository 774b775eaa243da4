package dev.guesswork.judge.find;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.guesswork.judge.text.FileNames;
import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.zip.CRC32;
import java.util.zip.CheckedInputStream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipException;
import java.util.zip.ZipFile;

/** A zip, read in place. Listing it unpacks nothing. */
final class Zip implements Closeable {
    private final ZipFile file;

    Zip(Path path) throws IOException {
        file = open(path);
    }

    static boolean isNamed(String name) {
        return FileNames.extension(name).equals("zip");
    }

    List<DownloadEntry> entries() {
        return file.stream()
                .map(entry -> new DownloadEntry(
                        path(entry.getName()), entry.getName().matches("(?s).*[/\\\\]"), () -> read(entry)))
                .filter(each -> !each.path().isEmpty())
                .toList();
    }

    @Override
    public void close() throws IOException {
        file.close();
    }

    private static ZipFile open(Path path) throws IOException {
        try {
            return new ZipFile(path.toFile(), UTF_8);
        } catch (ZipException namesAreNotUtf8) {
            return new ZipFile(path.toFile(), Charset.forName("IBM437"));
        }
    }

    private static List<String> path(String name) {
        List<String> path = new ArrayList<>();
        for (String part : name.split("[/\\\\]", -1)) {
            // An empty first part marks an absolute path.
            if (!part.equals(".") && (!part.isEmpty() || (path.isEmpty() && !name.startsWith(".")))) {
                path.add(part);
            }
        }
        return path;
    }

    /** {@link ZipFile} does not check what it unpacks, so a damaged file would be judged as the student's. */
    private InputStream read(ZipEntry entry) throws IOException {
        return new CheckedInputStream(file.getInputStream(entry), new CRC32()) {
            @Override
            public int read(byte[] buffer, int offset, int length) throws IOException {
                int count = super.read(buffer, offset, length);
                if (count < 0 && getChecksum().getValue() != entry.getCrc()) {
                    throw new ZipException("wrong checksum");
                }
                return count;
            }
        };
    }
}
