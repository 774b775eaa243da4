package dev.guesswork.judge.find;

import dev.guesswork.judge.build.Builder;
import dev.guesswork.judge.build.Source;
import dev.guesswork.judge.build.Sources;
import dev.guesswork.judge.text.Printable;
import dev.guesswork.judge.text.Prose;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/**
 * The files that a student's program finds in its folder.
 *
 * @param copies for each path in that folder, the file to copy there
 * @param leftOut the names of those that are past the limit
 */
public record DataFiles(Map<Path, Path> copies, List<String> leftOut) {
    private static final long MOST_BYTES = 16 << 20;
    private static final int MOST_FILES = 200;

    /**
     * All that was handed in but code, smallest first. A program is started beside its file or, by an IDE, at the top
     * of its project, so each file is placed as seen from the nearest folder that holds both it and the entry.
     */
    public static DataFiles of(Sources sources) throws IOException {
        Map<Path, Path> copies = new TreeMap<>();
        List<String> leftOut = new ArrayList<>();
        long bytes = 0;
        for (Path file : sources.others().stream()
                .sorted(Comparator.comparingLong(each -> each.toFile().length()))
                .toList()) {
            if (Source.isOne(file) || file.toString().endsWith(".class") || Builder.looksRunnable(file)) {
                continue;
            }
            Path shared = sources.entry();
            while (!file.startsWith(shared)) {
                shared = shared.resolveSibling("");
            }
            Path place = shared.relativize(file);
            bytes += Files.size(file);
            if (bytes > MOST_BYTES || copies.size() == MOST_FILES) {
                leftOut.add(Printable.quote(place.toString()));
            } else if (copies.keySet().stream()
                    .noneMatch(taken -> taken.startsWith(place) || place.startsWith(taken))) {
                copies.put(place, file);
            } else if (shared.equals(sources.entry().resolveSibling(""))) {
                copies.replace(place, file);
            }
        }
        return new DataFiles(copies, leftOut);
    }

    public List<String> remarks() {
        return leftOut.isEmpty()
                ? List.of()
                : List.of("Data files past the limit of 16 MiB or 200 files were not in its folder: "
                        + Prose.list(leftOut, "and", 3) + ".");
    }
}
