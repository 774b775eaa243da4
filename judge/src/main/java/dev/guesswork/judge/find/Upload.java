package dev.guesswork.judge.find;

import dev.guesswork.judge.result.Student;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;

/**
 * What one student handed in, or a part of it.
 *
 * @param label the file or folder that it came as
 * @param entries under the names that the student gave them
 */
record Upload(Student student, String label, List<DownloadEntry> entries) {
    /** An entry whose first name matched a pattern that has the student, the id, and perhaps the file's own name. */
    static Upload of(DownloadEntry entry, Matcher name) {
        String file = name.group(3).isEmpty() ? entry.first() : name.group(3);
        DownloadEntry own = entry.isInFolder() ? entry.inside() : entry.at(List.of(file));
        return new Upload(new Student(name.group(1), Optional.of(name.group(2)), false), entry.first(), List.of(own));
    }

    Upload with(List<DownloadEntry> others) {
        return new Upload(student, label, others);
    }
}
