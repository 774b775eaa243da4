package dev.guesswork.cli;

import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;

/** One student's files for the host exercise, and the verdict that they deserve. */
record Coursework(Map<String, byte[]> files, String verdict) {
    /** The first dozen students each hand in something different, and the rest hand in C, which is quickest to judge. */
    static Coursework of(int student) throws IOException {
        String python = Files.readString(Run.ROOT.resolve("examples/host/game.py"));
        return switch (student) {
            case 1 -> single("Main.java", gallery("hosts/right/PlayAgain.java"), "AC");
            case 2 -> single("game.js", gallery("hosts/right/hint_is_the_prompt.js"), "AC");
            case 3 -> single("my game.cpp", gallery("hosts/right/pause_at_end.cpp"), "AC");
            case 4 -> single("jeu.py", python.replace("You got it", "Gagné").getBytes(UTF_16), "AC");
            case 5 ->
                single(
                        "spiel.py",
                        python.replace("Too high", "Zu groß").getBytes(Charset.forName("windows-1252")),
                        "AC");
            case 6 -> single("report.pdf", bytes("%PDF-1.4"), "NJ");
            case 7 -> new Coursework(Map.of(), "NJ");
            case 8 -> single("game.py", gallery("hosts/wrong/swapped_replies.py"), "WA");
            case 9 -> single("game.c", gallery("broken/missing_semicolon.c"), "CE");
            case 10 ->
                new Coursework(
                        Map.of(
                                "play.py", bytes(python.replace("import random", "from dice import random")),
                                "dice.py", bytes("import random\n"),
                                "test_play.py", bytes("import unittest\nunittest.main()\n")),
                        "AC");
            case 11 ->
                single(
                        "project.zip",
                        zip(Map.of(
                                "project/src/app/Start.java",
                                        bytes(
                                                "package app; import rules.*; class Start { public static void main(String[] a) { PlayAgain.play(a); } }"),
                                "project/src/rules/PlayAgain.java",
                                        bytes("package rules;"
                                                + new String(gallery("hosts/right/PlayAgain.java"), UTF_8)
                                                        .replace("void main", "void play")),
                                "project/test/StartTest.java",
                                        bytes(
                                                "import org.junit.Test; class StartTest { public static void main(String[] a) {} }"),
                                "__MACOSX/project/._Start.java", bytes("\0\5"))),
                        "AC");
            case 12 ->
                new Coursework(
                        Map.of(
                                "start.c", bytes("int play(void);\nint main(void) { return play(); }\n"),
                                "play.c",
                                        bytes(new String(gallery("hosts/right/clock_seed.c"), UTF_8)
                                                .replace("main", "play"))),
                        "AC");
            default -> single("guess.c", gallery("hosts/right/never_flushes.c"), "AC");
        };
    }

    static byte[] gallery(String name) throws IOException {
        return Files.readAllBytes(Judged.GALLERY.resolve(name));
    }

    static byte[] bytes(String text) {
        return text.getBytes(UTF_8);
    }

    /** A name that ends in a slash is a folder. */
    static byte[] zip(Map<String, byte[]> entries) throws IOException {
        var bytes = new ByteArrayOutputStream();
        try (var zip = new ZipOutputStream(bytes)) {
            for (Map.Entry<String, byte[]> entry : entries.entrySet()) {
                zip.putNextEntry(new ZipEntry(entry.getKey()));
                zip.write(entry.getValue());
            }
        }
        return bytes.toByteArray();
    }

    static void write(Path folder, Map<String, byte[]> entries) throws IOException {
        for (Map.Entry<String, byte[]> entry : entries.entrySet()) {
            Path file = folder.resolve(entry.getKey());
            Files.createDirectories(entry.getKey().endsWith("/") ? file : file.getParent());
            if (!entry.getKey().endsWith("/")) {
                Files.write(file, entry.getValue());
            }
        }
    }

    private static Coursework single(String name, byte[] content, String verdict) {
        return new Coursework(Map.of(name, content), verdict);
    }
}
