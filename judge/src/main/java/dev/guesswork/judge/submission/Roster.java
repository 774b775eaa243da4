package dev.guesswork.judge.submission;

import dev.guesswork.judge.build.Language;
import dev.guesswork.judge.build.Program;
import dev.guesswork.judge.run.Failure;
import dev.guesswork.judge.run.Verdict;
import dev.guesswork.judge.submission.Layout.Upload;
import dev.guesswork.judge.text.Decoding;
import dev.guesswork.judge.text.Text;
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
    private static final int MOST_ITEMS = 200_000;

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
            throw new IllegalArgumentException("There is no file or folder \"" + Text.shortened(argument, 300)
                    + "\". Check its name, or use --run for a command.");
        }
        Path path = file.toPath();
        if (file.isDirectory()) {
            List<Item> items = new ArrayList<>();
            list(path, List.of(), items);
            addClass(argument, items);
        } else if (Zip.isNamed(argument)) {
            try {
                zips.add(new Zip(path));
                addClass(argument, Layout.unwrapped(zips.get(zips.size() - 1).items()));
            } catch (IOException damaged) {
                addRefused(argument, Unpacker.damaged(argument));
            }
        } else {
            submissions.add(new Submission(
                    Language.stem(file.getName()), argument, argument, false, folder -> new Program(path, List.of())));
        }
    }

    /** Adds a command that needs no file. */
    public void addCommand(String command) {
        submissions.add(new Submission(command, command, "", false, folder -> new Program(folder, List.of())));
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

    private void addClass(String argument, List<Item> items) {
        if (items.stream().filter(item -> !item.isClutter()).count() > MOST_ITEMS) {
            throw new IllegalArgumentException(Text.quote(argument) + " holds more than the limit for a class, "
                    + Text.count(MOST_ITEMS, "file") + ".");
        }
        String name = new File(argument)
                .getAbsoluteFile()
                .toPath()
                .normalize()
                .toFile()
                .getName();
        List<Upload> uploads = Layout.uploads(items, name).stream()
                .filter(upload -> !isTeachersTest(upload))
                .toList();
        if (uploads.isEmpty()) {
            addRefused(argument, new Failure(Verdict.NJ, Text.quote(argument) + " holds no submission."));
        }
        for (Upload upload : uploads) {
            submissions.add(new Submission(upload.student(), upload.label(), argument, true, folder -> {
                List<Path> files = Unpacker.unpack(upload.items(), upload.label(), folder);
                return new EntryPoint(folder, files, anyFile).find(main);
            }));
        }
    }

    private void addRefused(String argument, Failure why) {
        submissions.add(
                new Submission(Language.stem(new File(argument).getName()), argument, argument, false, folder -> {
                    throw why;
                }));
    }

    /** A file beside the submissions that is named like a test and uses a test framework. */
    private static boolean isTeachersTest(Upload upload) {
        Item item = upload.items().get(0);
        if (!item.toString().equals(upload.label())) {
            return false;
        }
        try (InputStream in = item.content().open()) {
            return Tests.isSurelyOne(upload.label(), Decoding.decode(in.readNBytes(4096)));
        } catch (IOException unreadable) {
            return false;
        }
    }

    /** A link to a folder is followed only where the teacher put it, at the top, since one lower down may loop. */
    private static void list(Path folder, List<String> path, List<Item> items) {
        List<Path> children;
        try (Stream<Path> listing = Files.list(folder)) {
            children = listing.sorted().toList();
        } catch (IOException unreadable) {
            children = List.of();
        }
        for (Path child : children) {
            List<String> childPath = new ArrayList<>(path);
            childPath.add(child.getFileName().toString());
            if (Files.isRegularFile(child)) {
                items.add(new Item(childPath, false, () -> Files.newInputStream(child)));
            } else {
                items.add(Item.folder(childPath));
                boolean follow = path.isEmpty() || !Files.isSymbolicLink(child);
                if (follow && !Item.isClutter(child.getFileName().toString()) && items.size() <= MOST_ITEMS) {
                    list(child, childPath, items);
                }
            }
        }
    }
}
