package dev.guesswork.judge.find;

import dev.guesswork.judge.result.Student;
import dev.guesswork.judge.text.FileNames;
import java.text.Collator;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;

/** Sorts a class's files by student, going by how the course systems name them. */
final class Download {
    private record Owner(CourseSystem system, String student, String id) {}

    /** An entry that no system names, or that points outside the download, stands for a student by itself. */
    private static final CourseSystem LOOSE = entry -> {
        String name = entry.startsOutside() ? entry.toString() : entry.first();
        return Optional.of(
                new Upload(Student.named(entry.startsOutside() ? name : FileNames.stem(name)), name, List.of(entry)));
    };

    private Download() {}

    /** In order of name, with no name twice. */
    static List<Upload> uploads(List<DownloadEntry> entries, String className) {
        List<DownloadEntry> wanted = entries.stream()
                .filter(entry -> entry.escapes()
                        || !(DownloadEntry.isClutter(entry.first())
                                || entry.first().matches("tests?")))
                .sorted(Comparator.comparing(DownloadEntry::first))
                .toList();
        List<CourseSystem> systems =
                List.of(new Moodle(), new Canvas(wanted), new Repositories(wanted, className), LOOSE);
        Map<Owner, List<Upload>> parts = new LinkedHashMap<>();
        for (DownloadEntry entry : wanted) {
            for (CourseSystem system : entry.startsOutside() ? List.of(LOOSE) : systems) {
                Upload part = system.identify(entry).orElse(null);
                if (part != null) {
                    parts.computeIfAbsent(
                                    new Owner(
                                            system,
                                            part.student().name(),
                                            part.student().id().orElse(part.label())),
                                    owner -> new ArrayList<>())
                            .add(part);
                    break;
                }
            }
        }
        Map<String, Integer> namesakes = new HashMap<>();
        parts.keySet().forEach(owner -> namesakes.merge(owner.student(), 1, Integer::sum));
        List<Upload> uploads = new ArrayList<>();
        parts.forEach((owner, own) -> {
            String unique =
                    owner.student() + (namesakes.getOrDefault(owner.student(), 1) > 1 ? " (" + owner.id() + ")" : "");
            Upload whole = owner.system().join(own);
            uploads.add(new Upload(
                    new Student(
                            Normalizer.normalize(unique, Normalizer.Form.NFC),
                            whole.student().id(),
                            whole.student().late()),
                    whole.label(),
                    whole.entries()));
        });
        Function<Upload, String> name = upload -> upload.student().name();
        uploads.sort(
                Comparator.comparing(name, Collator.getInstance(Locale.ROOT)).thenComparing(name));
        return uploads;
    }

    /** The contents of the folder, or folders in folders, that a class was zipped in, or else the entries as they are. */
    static List<DownloadEntry> unwrapped(List<DownloadEntry> entries) {
        List<DownloadEntry> wanted = entries.stream()
                .filter(entry -> entry.escapes() || !DownloadEntry.isClutter(entry.first()))
                .toList();
        List<DownloadEntry> regular =
                wanted.stream().filter(entry -> !entry.escapes()).toList();
        List<String> children = namesAt(1, regular);
        boolean wrapped = namesAt(0, regular).size() == 1
                && new Moodle().identify(regular.get(0)).isEmpty()
                && (children.size() > 1 || namesAt(2, regular).size() > 1)
                && !children.contains(".git")
                && !children.contains("src");
        return wrapped
                ? unwrapped(wanted.stream()
                        .map(entry -> entry.first().equals(regular.get(0).first()) ? entry.inside() : entry)
                        .filter(entry -> !entry.path().isEmpty())
                        .toList())
                : entries;
    }

    private static List<String> namesAt(int depth, List<DownloadEntry> entries) {
        return entries.stream()
                .flatMap(entry -> entry.path().stream().skip(depth).limit(1))
                .distinct()
                .toList();
    }
}
