package dev.guesswork.judge.launch;

import java.io.File;
import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.regex.Pattern;

/** The one folder that a run of the judge writes in. */
public final class ScratchFolder {
    private final Path root = Files.createTempDirectory("guesswork-").toRealPath();

    public ScratchFolder() throws IOException {}

    /** A new, empty folder inside. */
    public Path newFolder() throws IOException {
        return Files.createTempDirectory(root, "");
    }

    /** Takes these folders out of a message, where they mean nothing and differ from run to run. */
    public String scrub(String text) {
        return text.replaceAll(Pattern.quote(root.toString()) + "[/\\\\]\\d+[/\\\\]?", "");
    }

    public void delete() {
        delete(root);
    }

    /** Deletes as much as it can, whatever permissions a program has set, and follows no link. */
    public static void delete(Path path) {
        try {
            if (Files.isDirectory(path, LinkOption.NOFOLLOW_LINKS)) {
                File folder = path.toFile();
                folder.setReadable(true);
                folder.setWritable(true);
                folder.setExecutable(true);
                try (DirectoryStream<Path> entries = Files.newDirectoryStream(path)) {
                    entries.forEach(ScratchFolder::delete);
                }
            }
            Files.deleteIfExists(path);
        } catch (IOException stuck) {
            // What cannot be deleted is no reason to stop judging.
        }
    }
}
