package dev.guesswork.cli;

import static dev.guesswork.judge.fixtures.Coursework.bytes;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.parallel.ExecutionMode.CONCURRENT;

import dev.guesswork.judge.fixtures.Coursework;
import dev.guesswork.judge.fixtures.Tools;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.api.parallel.Execution;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** The exported autograder, unzipped and run as Gradescope's specification says. */
@Tag("process")
@Execution(CONCURRENT)
class AutograderIT {
    @TempDir
    private static Path exported;

    @TempDir
    private Path root;

    @BeforeAll
    static void export() throws Exception {
        Tools.needFor("program.py");
        Tools.need("bash", "unzip");
        Run.shell(
                exported,
                "guesswork export gradescope host --points win=4 --sample 3 --time-limit 0.5"
                        + " --means \"it's \\$UP *=higher\" --output a.zip");
    }

    /** Bubblewrap is there, and is not allowed to work. */
    private JsonNode results(Map<String, byte[]> files, String variables) throws Exception {
        Coursework.write(root.resolve("submission"), files);
        Coursework.write(root, Map.of("bin/bwrap", bytes("#!/bin/sh\nexit 1")));
        Run run = Run.shell(
                root,
                "chmod +x bin/bwrap && unzip -q '" + exported + "/a.zip' -d source && test -f source/setup.sh"
                        + " && cp source/run_autograder . && PATH=$PWD/bin:$PATH AUTOGRADER_ROOT=$PWD " + variables
                        + " ./run_autograder");
        assertThat(run.code()).as(run.err()).isZero();
        JsonNode results = new JsonMapper().readTree(root.resolve("results/results.json"));
        assertThat(results.get("score").isNumber()).isTrue();
        assertThat(results.findValuesAsString("output_format"))
                .containsOnly("text")
                .hasSameSizeAs(results.findValues("output"));
        assertThat(results.findValuesAsString("status")).isSubsetOf("passed", "failed");
        return results;
    }

    @Test
    void aRightProgramOfSeveralFilesGetsEveryPoint() throws Exception {
        JsonNode results = results(Coursework.of(10).files(), "");
        assertThat(results.get("score").asInt()).isEqualTo(10);
        assertThat(results.findValuesAsString("name"))
                .containsExactly("runs", "hints", "direction", "win", "range", "random", "hidden");
        assertThat(results.at("/tests/3/max_score").asInt()).isEqualTo(4);
        assertThat(root.resolve("source/arguments"))
                .content()
                .contains("\nit's $UP *=higher\n", "--memory-limit\n384\n");
    }

    @Test
    void aWrongProgramLosesItsCheck() throws Exception {
        JsonNode results = results(Coursework.of(8).files(), "");
        assertThat(results.get("score").asInt()).isEqualTo(9);
        assertThat(results.at("/tests/2/status").asString()).isEqualTo("failed");
    }

    @Test
    void anEndlessProgramGetsNothing() throws Exception {
        JsonNode results = results(Map.of("game.py", bytes("while True: pass")), "");
        assertThat(results.get("score").asInt()).isZero();
        assertThat(results.get("output").asString()).isEqualTo("game.py: TLE (too slow)");
    }

    @Test
    void anEmptySubmissionIsLeftToAPerson() throws Exception {
        assertThat(results(Map.of(), "").get("output").asString())
                .contains("no file was handed in", "a person must mark");
    }

    @Test
    void aJudgeThatRunsOutOfTimeStillLeavesAResult() throws Exception {
        assertThat(results(Map.of("game.py", bytes("while True: pass")), "AUTOGRADER_SECONDS=0.2")
                        .get("output")
                        .asString())
                .contains("ran out of time", "a person must mark");
    }
}
