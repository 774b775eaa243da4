package dev.guesswork.judge.find;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.guesswork.judge.text.FileNames;
import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.zip.CRC32;
import java.util.zip.CheckedInputStream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipException;
import java.util.zip.ZipFile;

/** A zip, read in place. Listing it unpacks nothing. */
final class Zip implements Closeable {
    private final ZipFile file;
    private final List<DownloadEntry> entries = new ArrayList<>();

    /** Java hides whether a name is marked as UTF-8. One that is reads the same, whatever is assumed of the others. */
    Zip(Path path) throws IOException {
        Set<String> marked;
        try (ZipFile other = new ZipFile(path.toFile(), ZipNames.FALLBACK)) {
            marked = other.stream().map(ZipEntry::getName).collect(Collectors.toSet());
        }
        file = new ZipFile(path.toFile(), ISO_8859_1);
        ZipNames names = new ZipNames(file.stream()
                .map(ZipEntry::getName)
                .filter(name -> !marked.contains(name))
                .toList());
        for (ZipEntry entry : file.stream().toList()) {
            String name = marked.contains(entry.getName()) ? entry.getName() : names.decode(entry.getName());
            if (!path(name).isEmpty()) {
                entries.add(new DownloadEntry(
                        path(name), name.matches("(?s).*[/\\\\]"), entry.getSize(), () -> read(entry)));
            }
        }
    }

    static boolean isNamed(String name) {
        return FileNames.extension(name).equals("zip");
    }

    List<DownloadEntry> entries() {
        return entries;
    }

    @Override
    public void close() throws IOException {
        file.close();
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
