package dev.guesswork.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.guesswork.judge.fixtures.Tools;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.jar.JarFile;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.Opcodes;

/** The real command, as a shell starts it. */
class LauncherIT {
    private static final Path BUILT = Run.ROOT.resolve("cli/target/unpacked/unpacked");

    @TempDir
    private Path folder;

    @Test
    void itWorksThroughSymlinksUnderAPathWithSpaces() throws Exception {
        Files.createSymbolicLink(folder.resolve("my checkout"), Run.ROOT);
        Files.createDirectory(folder.resolve("my bin"));
        Files.createSymbolicLink(folder.resolve("my bin/gw"), Path.of("../my checkout/guesswork"));
        assertThat(Run.shell(folder, "'my bin/gw' hint classic").result()).isEqualTo("50\n");
    }

    @Test
    void withoutJavaItSaysWhatToInstall() throws Exception {
        Run run = Run.shell(
                folder,
                "ln -s \"$(command -v find)\" find; PATH=$PWD '" + Run.ROOT + "/guesswork' play",
                Map.of("JAVA_HOME", ""));
        assertThat(run.refusal()).contains("Install JDK 17");
    }

    @Test
    void theJavaInsideComesBeforeAnyOther() throws Exception {
        Run run = Run.shell(
                folder,
                "cp -R \"$BUILT/bin\" \"$BUILT/lib\" . && mkdir -p runtime/bin"
                        + " && printf '#!/bin/sh\\necho inside' > runtime/bin/java && chmod +x runtime/bin/java"
                        + " && bin/guesswork play",
                Map.of("BUILT", BUILT.toString(), "JAVA_HOME", System.getProperty("java.home")));
        assertThat(run.result()).isEqualTo("inside\n");
    }

    @Test
    void java8CanLoadTheEntryThatAsksForANewerJava() throws Exception {
        try (JarFile jar = new JarFile(BUILT.resolve("lib/guesswork.jar").toFile())) {
            String entry = jar.getManifest().getMainAttributes().getValue("Main-Class");
            byte[] code = jar.getInputStream(jar.getEntry(entry.replace('.', '/') + ".class"))
                    .readAllBytes();
            assertThat(new ClassReader(code).readUnsignedShort(6)).isEqualTo(Opcodes.V1_8);
        }
    }

    @Test
    void aSlipInTheFlagsForJavaIsAnError() throws Exception {
        Run run = Run.shell(folder, "guesswork play", Map.of("GUESSWORK_JAVA_OPTS", "-XX:+NoSuchFlag"));
        assertThat(run.err()).contains("NoSuchFlag");
    }

    @Test
    void textIsUtf8AndNumbersArePlainUnderAnyLocale() throws Exception {
        Files.writeString(folder.resolve("partie-é"), "50 1 50");
        Map<String, String> foreign =
                Map.of("LC_ALL", "C", "GUESSWORK_JAVA_OPTS", "-Duser.language=ar -Duser.country=EG");
        assertThat(Run.shell(folder, "guesswork referee partie-*; guesswork solve classic", foreign)
                        .result())
                .contains("Correct!", "5.80", "█");
    }

    @Test
    void aClosedPipeEndsTheCommandQuietly() throws Exception {
        for (String command :
                List.of("guesswork solve classic --max 100000 --format csv", "yes 1 2>/dev/null | guesswork play")) {
            assertThat(Run.shell(folder, "{ " + command + "; echo $? > code; } | head -1")
                            .result())
                    .hasLineCount(1);
            assertThat(folder.resolve("code")).hasContent("0");
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"guesswork play", "guesswork referee", "java -jar \"$JAR\" play"})
    void aClosedStandardInputIsAnEmptyOne(String command) throws Exception {
        Map<String, String> jar = Map.of("JAR", BUILT + "/lib/guesswork.jar");
        assertThat(Run.shell(folder, command + " <&-", jar)).isEqualTo(Run.shell(folder, command + " </dev/null", jar));
    }

    @Test
    void aFullDiskIsAnError() throws Exception {
        Tools.needFor("");
        assertThat(Run.shell(folder, "guesswork solve classic > /dev/full").refusal())
                .startsWith("The output could not be written");
    }

    @Test
    void theExamplesInTheHelpWork() throws Exception {
        Tools.need("python3");
        Files.createSymbolicLink(folder.resolve("examples"), Run.ROOT.resolve("examples"));
        for (String command :
                Main.COMMANDS.stream().filter(name -> !name.equals("serve")).toList()) {
            for (String line : Run.of(command + " --help").lines()) {
                if (line.startsWith("Example: ")) {
                    assertWorks(line.substring("Example: ".length()));
                }
            }
        }
    }

    private void assertWorks(String example) throws Exception {
        Run run = Run.shell(folder, example);
        String[] output = example.split(" --output ", -1);
        if (output.length == 1) {
            assertThat(run.result()).isNotEmpty();
        } else {
            assertThat(run.code()).as(run.err()).isZero();
            assertThat(folder.resolve(output[1])).isNotEmptyFile();
        }
    }
}
