package dev.guesswork.judge.report;

import static dev.guesswork.judge.ScriptedHost.mark;
import static org.assertj.core.api.Assertions.assertThat;

import dev.guesswork.judge.result.Assessment;
import java.io.IOException;
import java.io.StringWriter;
import java.nio.file.Path;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ScoresTest {
    private static final Assessment MISCOUNTS =
            mark("--points win=2.5,count=3,hidden=0", h -> h.win = () -> "Correct in " + (h.turn + 1) + "!");
    private static final Assessment UNCLEAR =
            mark("--points win=2.5,count=3,hidden=0", h -> h.hint = () -> h.guess < h.secret ? "Zork." : "Blip.");

    private final StringWriter out = new StringWriter();

    private String written(Report report) throws IOException {
        report.add(MISCOUNTS);
        report.add(UNCLEAR);
        report.finish();
        return out.toString();
    }

    @Test
    void theTextGivesAScoreOrSaysWhyNot() throws IOException {
        assertThat(written(new TextReport(out, Optional.empty(), "guesswork", (verdict, text) -> text)))
                .containsSubsequence(
                        "Score: 7.5 of 10.5 points. Passed: runs, hints, direction, win, range, random. Failed: count.",
                        "Check count: The game took 2 guesses, but the win says 3",
                        "> Correct in 3!",
                        "No score yet, of 10.5 points",
                        "Check direction is unknown:",
                        "--means zork=higher");
    }

    @Test
    void theJsonHasNoScoreWhileACheckIsUnknown() throws IOException {
        assertThat(written(new JsonReport(out, "host")).replace('"', '\''))
                .containsSubsequence(
                        "'verdict':'WA'",
                        "'score':7.5,'maxScore':10.5",
                        "{'name':'win','status':'passed','points':2.5,'maxPoints':2.5,",
                        "{'name':'count','status':'failed','points':0,'maxPoints':3,",
                        "'verdict':'AC'",
                        "'score':null,'maxScore':10.5",
                        "{'name':'direction','status':'unknown','points':null,'maxPoints':1,");
    }

    @Test
    void theSheetHasAColumnForEachCheckInForce() throws IOException {
        assertThat(written(new CsvReport(out, MISCOUNTS.points().names())).replace("\"", ""))
                .containsSubsequence(
                        ",id,late,score,maxScore,runs,hints,direction,win,range,random,count\n",
                        ",,false,7.5,10.5,1,1,1,2.5,1,1,0\n",
                        ",,false,,10.5,1,1,,2.5,1,1,3\n");
    }

    @Test
    void junitHasThePointsAsProperties() throws IOException {
        assertThat(written(new JunitReport(out, "host")).replace('"', '\''))
                .containsSubsequence(
                        "failures='1'",
                        "name='score' value='7.5'",
                        "name='count.status' value='failed'",
                        "name='score' value=''",
                        "name='direction.status' value='unknown'");
    }

    @Test
    void feedbackShowsTheFaultWithNoFlagsOrStatistics(@TempDir Path folder) throws IOException {
        Feedback feedback = new Feedback(folder, Optional.empty());
        written(feedback);
        feedback.add(mark("", false, 0, h -> h.max = 103));
        feedback.add(mark("", false, 0, h -> {}));
        assertThat(folder.resolve("ann.txt"))
                .content()
                .containsSubsequence(
                        "7.5 of 10.5 points",
                        "What went well:",
                        "What to fix:",
                        "- count: The game took 2 guesses",
                        "> Correct in 3!");
        assertThat(folder.resolve("ann (2).txt")).content().endsWith("by hand:\n  - direction\n");
        assertThat(folder.resolve("ann (3).txt")).content().contains("- range: The secret is out of range");
        assertThat(folder.toFile().listFiles())
                .hasSize(4)
                .allSatisfy(file -> assertThat(file).content().doesNotContain("--", "%", "chance", "Replay"));
    }
}
