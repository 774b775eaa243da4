package dev.guesswork.judge.build;

import java.nio.file.Path;
import java.util.List;

/**
 * What to build.
 *
 * @param entry the file that starts the program
 * @param others the other files of a student's submission; none for a file that was named by itself
 */
public record Sources(Path entry, List<Path> others) {}
