package dev.guesswork.judge.find;

import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** {@code Full Name_11_assignsubmission_file_}, as a folder or before a file's name. */
record Moodle() implements CourseSystem {
    private static final Pattern NAME = Pattern.compile("(.+?)_(\\d+)_assignsubmission_[a-z]+_?(.*)");

    @Override
    public Optional<Upload> identify(DownloadEntry entry) {
        return Optional.of(NAME.matcher(entry.first())).filter(Matcher::matches).map(name -> Upload.of(entry, name));
    }
}
