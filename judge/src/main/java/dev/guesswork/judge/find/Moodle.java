package dev.guesswork.judge.find;

import dev.guesswork.judge.result.Student;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** {@code Full Name_11_assignsubmission_file_}, as a folder or before a file's name. */
record Moodle() implements CourseSystem {
    private static final Pattern NAME = Pattern.compile("(.+?)_(\\d+)_assignsubmission_[a-z]+_?(.*)");

    @Override
    public List<Upload> identify(DownloadEntry entry) {
        Matcher name = NAME.matcher(entry.first());
        return name.matches()
                ? List.of(Upload.of(
                        Student.identified(name.group(1), Student.Issuer.MOODLE, name.group(2)),
                        0,
                        entry,
                        name.group(3)))
                : List.of();
    }
}
