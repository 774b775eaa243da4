package dev.guesswork.judge.find;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** Lists a folder on disk, as {@link Zip} does a zip. */
final class Folder {
    private final List<DownloadEntry> entries = new ArrayList<>();
    private final int most;

    private Folder(int most) {
        this.most = most;
    }

    /** It stops soon after {@code most} entries, and does not look into clutter. */
    static List<DownloadEntry> entries(Path folder, int most) {
        Folder listing = new Folder(most);
        listing.list(folder, List.of());
        return listing.entries;
    }

    /**
     * A link at the top is the teacher's. One lower down is a student's, and is followed only to a file of their own:
     * any other could bring a private file into the sandbox, or loop.
     */
    private void list(Path folder, List<String> path) {
        List<Path> children;
        try (Stream<Path> listing = Files.list(folder)) {
            children = listing.sorted().toList();
        } catch (IOException unreadable) {
            children = List.of();
        }
        for (Path child : children) {
            String name = child.getFileName().toString();
            List<String> childPath = new ArrayList<>(path);
            childPath.add(name);
            if (Files.isRegularFile(child) && (path.isEmpty() || staysInside(child, path.size()))) {
                entries.add(new DownloadEntry(
                        childPath, false, child.toFile().length(), () -> Files.newInputStream(child)));
            } else {
                entries.add(DownloadEntry.folder(childPath));
                boolean isWanted = path.isEmpty()
                        ? !Clutter.isNeverWork(name)
                        : !Clutter.isInWork(name) && !Files.isSymbolicLink(child);
                if (isWanted && entries.size() <= most) {
                    list(child, childPath);
                }
            }
        }
    }

    private static boolean staysInside(Path file, int depth) {
        Path own = file;
        for (int up = 0; up < depth; up++) {
            own = own.resolveSibling("");
        }
        try {
            return !Files.isSymbolicLink(file) || file.toRealPath().startsWith(own.toRealPath());
        } catch (IOException broken) {
            return false;
        }
    }
}
