package dev.guesswork.judge.shim;

import java.io.BufferedReader;
import java.io.File;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;

/**
 * Runs one program for case after case: {@code Worker CLASSES MAINCLASS FOLDER}.
 *
 * <p>It prints "ready". Each line that it then reads is a case's dice. It opens the FIFOs {@code in}, {@code out} and
 * {@code err} of the folder, in that order, runs the program on them, closes them, and prints the exit code.
 */
public final class Worker {
    private Worker() {}

    public static void main(String[] args) throws IOException {
        WarmProgram program = new WarmProgram(Path.of(args[0]), args[1], Run.isForPeople());
        BufferedReader cases = new BufferedReader(new InputStreamReader(System.in, StandardCharsets.UTF_8));
        System.out.print("ready\n");
        for (String dice = cases.readLine(); dice != null; dice = cases.readLine()) {
            int code;
            try (InputStream in = new FileInputStream(new File(args[2], "in"));
                    OutputStream out = new FileOutputStream(new File(args[2], "out"));
                    OutputStream err = new FileOutputStream(new File(args[2], "err"))) {
                code = program.run(dice, in, out, err);
            }
            System.out.print(code + "\n");
        }
    }
}
