package dev.guesswork.judge.find;

import dev.guesswork.judge.build.Sources;
import dev.guesswork.judge.result.Fault;
import dev.guesswork.judge.result.Rejection;
import dev.guesswork.judge.result.Student;
import dev.guesswork.judge.text.Decoding;
import dev.guesswork.judge.text.FileNames;
import dev.guesswork.judge.text.Printable;
import dev.guesswork.judge.text.Prose;
import java.io.Closeable;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** The submissions in the judge's arguments: programs, class folders and class zips. It only ever reads them. */
public final class Roster implements Closeable {
    private static final int MOST_ENTRIES = 200_000;

    private final String main;
    private final boolean anyFile;
    private final List<Submission> submissions = new ArrayList<>();
    private final List<Zip> zips = new ArrayList<>();

    /**
     * Starts an empty roster.
     *
     * @param main the entry file's name, or empty to find it
     * @param anyFile whether the caller has a command for files of any kind
     */
    public Roster(String main, boolean anyFile) {
        this.main = main;
        this.anyFile = anyFile;
    }

    public void add(String argument) {
        File file = new File(argument);
        if (!file.exists()) {
            throw new IllegalArgumentException("There is no file or folder \"" + Printable.shortened(argument, 300)
                    + "\". Check its name, or use --run for a command.");
        }
        Path path = file.toPath();
        if (file.isDirectory()) {
            List<DownloadEntry> entries = new ArrayList<>();
            list(path, List.of(), entries);
            addClass(argument, entries);
        } else if (Zip.isNamed(argument)) {
            try {
                zips.add(new Zip(path));
                addClass(argument, Download.unwrapped(zips.get(zips.size() - 1).entries()));
            } catch (IOException damaged) {
                addRefused(argument, Unpacker.damaged(argument));
            }
        } else {
            submissions.add(new Submission(
                    Student.named(FileNames.stem(file.getName())),
                    argument,
                    argument,
                    false,
                    folder -> Sources.alone(path)));
        }
    }

    /** Adds a command that needs no file. */
    public void addCommand(String command) {
        submissions.add(new Submission(Student.named(command), command, "", false, folder -> Sources.alone(folder)));
    }

    public List<Submission> submissions() {
        return submissions;
    }

    @Override
    public void close() throws IOException {
        for (Zip zip : zips) {
            zip.close();
        }
    }

    private void addClass(String argument, List<DownloadEntry> entries) {
        if (entries.stream().filter(entry -> !entry.isClutter()).count() > MOST_ENTRIES) {
            throw new IllegalArgumentException(Printable.quote(argument) + " holds more than the limit for a class, "
                    + Prose.count(MOST_ENTRIES, "file") + ".");
        }
        String name = new File(argument)
                .getAbsoluteFile()
                .toPath()
                .normalize()
                .toFile()
                .getName();
        List<Upload> uploads = Download.uploads(entries, name).stream()
                .filter(upload -> !isTeachersTest(upload))
                .toList();
        if (uploads.isEmpty()) {
            addRefused(
                    argument,
                    new Rejection(Fault.Kind.NOTHING_TO_RUN, Printable.quote(argument) + " holds no submission."));
        }
        for (Upload upload : uploads) {
            submissions.add(new Submission(upload.student(), upload.label(), argument, true, folder -> {
                List<Path> files = Unpacker.unpack(upload.entries(), upload.label(), folder);
                return new EntryPoint(folder, files, anyFile).find(main);
            }));
        }
    }

    private void addRefused(String argument, Rejection why) {
        submissions.add(new Submission(
                Student.named(FileNames.stem(new File(argument).getName())), argument, argument, false, folder -> {
                    throw why;
                }));
    }

    /** A file beside the submissions that is named like a test and uses a test framework. */
    private static boolean isTeachersTest(Upload upload) {
        DownloadEntry entry = upload.entries().get(0);
        if (!entry.toString().equals(upload.label())) {
            return false;
        }
        try (InputStream in = entry.content().open()) {
            return TestFiles.isSurelyOne(upload.label(), Decoding.decode(in.readNBytes(4096)));
        } catch (IOException unreadable) {
            return false;
        }
    }

    /**
     * A link at the top is the teacher's. One lower down is a student's, and is followed only to a file of their own:
     * any other could bring a private file into the sandbox, or loop.
     */
    private static void list(Path folder, List<String> path, List<DownloadEntry> entries) {
        List<Path> children;
        try (Stream<Path> listing = Files.list(folder)) {
            children = listing.sorted().toList();
        } catch (IOException unreadable) {
            children = List.of();
        }
        for (Path child : children) {
            List<String> childPath = new ArrayList<>(path);
            childPath.add(child.getFileName().toString());
            if (Files.isRegularFile(child) && (path.isEmpty() || staysInside(child, path.size()))) {
                entries.add(new DownloadEntry(childPath, false, () -> Files.newInputStream(child)));
            } else {
                entries.add(DownloadEntry.folder(childPath));
                boolean follow = path.isEmpty() || !Files.isSymbolicLink(child);
                if (follow
                        && !DownloadEntry.isClutter(child.getFileName().toString())
                        && entries.size() <= MOST_ENTRIES) {
                    list(child, childPath, entries);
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
