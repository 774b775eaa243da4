package dev.guesswork.judge.result;

import java.util.Optional;

/**
 * Whose work a submission is.
 *
 * @param id the course system's own, where the download has one
 */
public record Student(String name, Optional<String> id, boolean late) {
    public static Student named(String name) {
        return new Student(name, Optional.empty(), false);
    }
}
