package dev.guesswork.benchmarks;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.List;

/** The time and memory that a class takes, confined, beside an earlier release if GUESSWORK_BASELINE names its launcher. */
final class ClassSpeed {
    private static final Path GALLERY = Path.of("judge/src/test/resources/programs/hosts/right");
    /** Half the class writes Python, a quarter Java and a quarter C. */
    private static final List<String> PROGRAMS =
            List.of("prompt_without_newline.py", "asks_name.py", "PlayAgain.java", "never_flushes.c");

    private ClassSpeed() {}

    static void run() throws IOException, InterruptedException {
        double forty = mark(40);
        Report.line("400 students take %.1f times as long as 40", mark(400) / forty);
        String baseline = System.getenv("GUESSWORK_BASELINE");
        if (baseline != null) {
            double seconds = Commands.seconds(
                    List.of(baseline, "judge", "host", write(40).toString()));
            Report.line("the baseline: 40 students in %.0f s, which is %.1f times as long", seconds, seconds / forty);
        }
    }

    /** GNU time gives the peak of the largest process, and none is larger than the judge. */
    private static double mark(int students) throws IOException, InterruptedException {
        Path peak = Path.of("benchmarks/target/peak");
        List<String> command = new ArrayList<>(List.of("time", "--format=%M", "--output=" + peak));
        command.addAll(Commands.guesswork("judge host " + write(students) + " --sandbox on"));
        double seconds = Commands.seconds(command);
        Report.line(
                "%d students: %.1f s, %d MiB",
                students, seconds, Long.parseLong(Files.readString(peak).strip()) / 1024);
        return seconds;
    }

    private static Path write(int students) throws IOException {
        Path folder = Files.createDirectories(Path.of("benchmarks/target/class-of-" + students));
        for (int student = 0; student < students; student++) {
            String program = PROGRAMS.get(student % PROGRAMS.size());
            Files.copy(
                    GALLERY.resolve(program),
                    folder.resolve(student + "-" + program),
                    StandardCopyOption.REPLACE_EXISTING);
        }
        return folder;
    }
}
