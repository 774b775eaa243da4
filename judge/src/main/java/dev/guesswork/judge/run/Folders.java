package dev.guesswork.judge.run;

import java.io.File;
import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;

/** Clears scratch folders as far as it can, whatever permissions a program has set, and follows no link. */
public final class Folders {
    private Folders() {}

    public static void delete(Path path) {
        try {
            if (Files.isDirectory(path, LinkOption.NOFOLLOW_LINKS)) {
                File folder = path.toFile();
                folder.setReadable(true);
                folder.setWritable(true);
                folder.setExecutable(true);
                try (DirectoryStream<Path> entries = Files.newDirectoryStream(path)) {
                    entries.forEach(Folders::delete);
                }
            }
            Files.deleteIfExists(path);
        } catch (IOException stuck) {
            // What cannot be deleted is no reason to stop judging.
        }
    }
}
