package dev.guesswork.judge.report;

import static org.assertj.core.api.Assertions.assertThat;

import dev.guesswork.core.Effort;
import dev.guesswork.judge.play.GuesserCase;
import dev.guesswork.judge.result.Assessment;
import dev.guesswork.judge.result.CaseResult;
import dev.guesswork.judge.result.Check;
import dev.guesswork.judge.result.Fault.Kind;
import dev.guesswork.judge.result.Points;
import dev.guesswork.judge.result.Student;
import java.io.IOException;
import java.io.StringWriter;
import java.math.BigInteger;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ReportsTest {
    private static final CaseResult WON =
            new CaseResult(new GuesserCase(1, 0, false), 6, List.of(), List.of("> 1"), "");
    private static final CaseResult IDLE = new CaseResult(
            new GuesserCase(2, 0, false), 1, failing(Kind.IDLE, "It waits."), List.of("> 50", "< lower"), "log");
    private static final List<String> CASES = List.of(Points.CASES);
    private static final Points ONE = Points.parse("", CASES, CASES);
    private static final List<Assessment> CLASS = List.of(
            accepted("ann"),
            new Assessment(
                    Student.named("bob"),
                    "b.c",
                    List.of(IDLE.failed().get(0).shownBy(IDLE)),
                    ONE,
                    List.of(WON, IDLE),
                    3,
                    true,
                    false,
                    List.of("On 2."),
                    "judge b.c"),
            rejected("cy", "cy.c", failing(Kind.DOES_NOT_COMPILE, "No.\nx < y")),
            rejected("di", "di.pdf", failing(Kind.NOTHING_TO_RUN, "Nothing.")));

    private final StringWriter out = new StringWriter();

    private static List<Check> failing(Kind kind, String message) {
        return List.of(new Check("cases", Optional.of(kind.because(message))));
    }

    private static Assessment accepted(String student) {
        return new Assessment(
                Student.named(student),
                "a.py",
                List.of(new Check("cases", Optional.empty())),
                ONE,
                List.of(WON),
                1,
                false,
                false,
                List.of(),
                "judge a.py");
    }

    private static Assessment rejected(String student, String file, List<Check> checks) {
        return new Assessment(
                Student.named(student), file, checks, ONE, List.of(), 3, true, false, List.of(), "judge " + file);
    }

    private String written(Report report, List<Assessment> assessments) throws IOException {
        for (Assessment assessment : assessments) {
            report.add(assessment);
        }
        report.finish();
        return out.toString();
    }

    @Test
    void theTextShowsEachFirstFailureAndATally() throws IOException {
        var par = Optional.of(new Effort(BigInteger.valueOf(580), 100, 7));
        assertThat(written(new TextReport(out, par, "./guesswork", (verdict, text) -> "*" + text + "*"), CLASS))
                .isEqualTo("""
                ann (a.py): *AC (accepted)*, 1 of 1 case passed
                  Guesses: worst 6, mean 6.00. Best play: worst 7, mean 5.80.
                    > 1

                bob (b.c): *ILE (idle)*, 1 of 3 cases passed (a sample)
                  Guesses: worst 6, mean 6.00. Best play: worst 7, mean 5.80.
                  On 2.
                  Skipped 1 case after three went over a limit; --all plays them all.
                  Case 2: It waits.
                  Transcript (> the program, < the judge):
                    > 50
                    < lower
                  Standard error ends with:
                    log
                  Replay: ./guesswork judge b.c

                cy.c: *CE (does not compile)*
                  No.
                  x < y

                di.pdf: *NJ (not judged)*
                  Nothing.

                4 programs: 1 AC, 1 ILE, 1 CE, 1 NJ.
                """);
    }

    @Test
    void theSheetGivesNoMarkToWhatWasNotJudged() throws IOException {
        assertThat(written(new CsvReport(out, CASES), CLASS)).isEqualTo("""
                student,program,verdict,passed,failed,skipped,total,percent,worstCase,mean,message,id,late,score,maxScore,cases
                ann,a.py,AC,1,0,0,1,100.0,6,6.00,,,false,1,1,1
                bob,b.c,ILE,1,1,1,3,33.3,6,6.00,"It waits.",,false,0.33,1,0.33
                cy,cy.c,CE,0,0,3,3,0.0,,,"No. x < y",,false,0,1,0
                di,di.pdf,NJ,0,0,3,3,,,,Nothing.,,false,,1,
                """);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '`',
            value = {"=1+1|\"'=1+1\",|false", "a;=1|\"a;=1\",|false", "élève|élève|true"})
    void aSpreadsheetShowsANameAsItIs(String student, String cell, boolean marked) throws IOException {
        String sheet = written(new CsvReport(out, CASES), List.of(accepted(student)));
        assertThat(sheet).contains(cell);
        assertThat(sheet.startsWith("\ufeff")).isEqualTo(marked);
    }

    @Test
    void theJsonHasEveryCaseAndTheFirstFailure() throws IOException {
        assertThat(written(new JsonReport(out, "classic"), CLASS.subList(0, 3))).isEqualTo("""
                {"exercise":"classic","programs":[\
                {"student":"ann","program":"a.py","verdict":"AC","exhaustive":true,"skipped":0,"worstCase":6,"mean":6.0,\
                "remarks":[],"cases":[{"case":"1","verdict":"AC","guesses":6,"transcript":["> 1"]}],"failure":null,"sandboxed":false,\
                "id":null,"late":false,"score":1,"maxScore":1,\
                "checks":[{"name":"cases","status":"passed","points":1,"maxPoints":1,"message":"","transcript":[]}]},\
                {"student":"bob","program":"b.c","verdict":"ILE","exhaustive":false,"skipped":1,"worstCase":6,"mean":6.0,\
                "remarks":["On 2."],"cases":[{"case":"1","verdict":"AC","guesses":6},{"case":"2","verdict":"ILE","guesses":1}],\
                "failure":{"case":"2","message":"It waits.","transcript":["> 50","< lower"],"stderr":"log","replay":"guesswork judge b.c"},"sandboxed":false,\
                "id":null,"late":false,"score":0.33,"maxScore":1,\
                "checks":[{"name":"cases","status":"failed","points":0.33,"maxPoints":1,"message":"It waits.","transcript":["> 50","< lower"]}]},\
                {"student":"cy","program":"cy.c","verdict":"CE","exhaustive":false,"skipped":3,"worstCase":null,"mean":null,\
                "remarks":[],"cases":[],\
                "failure":{"case":null,"message":"No.\\nx < y","transcript":[],"stderr":"","replay":"guesswork judge cy.c"},"sandboxed":false,\
                "id":null,"late":false,"score":0,"maxScore":1,\
                "checks":[{"name":"cases","status":"failed","points":0,"maxPoints":1,"message":"No.\\nx < y","transcript":[]}]}]}
                """);
    }

    @Test
    void inJunitWhatNeverRanStandsAsOneTest() throws IOException {
        assertThat(written(new JunitReport(out, "classic"), CLASS.subList(1, 4)))
                .isEqualTo("""
                <?xml version="1.0" encoding="UTF-8"?>
                <testsuites name="classic">
                <testsuite name="bob" tests="3" failures="1" errors="0" skipped="1">
                <properties>
                <property name="score" value="0.33"></property>
                <property name="maxScore" value="1"></property>
                <property name="cases.status" value="failed"></property>
                <property name="cases.points" value="0.33"></property></properties>
                <testcase classname="bob" name="1"></testcase>
                <testcase classname="bob" name="2">
                <failure type="ILE" message="It waits.">&gt; 50
                &lt; lower
                log
                Replay: guesswork judge b.c</failure></testcase>
                <testcase classname="bob" name="the other cases">
                <skipped message="1 skipped"></skipped></testcase></testsuite>
                <testsuite name="cy" tests="1" failures="0" errors="1" skipped="0">
                <properties>
                <property name="score" value="0"></property>
                <property name="maxScore" value="1"></property>
                <property name="cases.status" value="failed"></property>
                <property name="cases.points" value="0"></property></properties>
                <testcase classname="cy" name="cy.c">
                <error message="CE: No.">No.
                x &lt; y</error></testcase></testsuite>
                <testsuite name="di" tests="1" failures="0" errors="0" skipped="1">
                <properties>
                <property name="score" value=""></property>
                <property name="maxScore" value="1"></property>
                <property name="cases.status" value="unknown"></property>
                <property name="cases.points" value=""></property></properties>
                <testcase classname="di" name="di.pdf">
                <skipped message="NJ: Nothing.">Nothing.</skipped></testcase></testsuite></testsuites>
                """);
    }

    @Test
    void eachStudentGetsAFeedbackFileOfTheirOwn(@TempDir Path folder) throws IOException {
        Path notes = folder.resolve("notes");
        written(
                new Feedback(notes, Optional.empty()),
                Stream.of("one", "One", "ONE", "a:b", "../up", "x".repeat(61))
                        .map(ReportsTest::accepted)
                        .toList());
        assertThat(notes.toFile().list())
                .containsExactlyInAnyOrder(
                        "one.txt", "One (2).txt", "ONE (3).txt", "a_b.txt", "_._up.txt", "x".repeat(60) + ".txt");
        assertThat(notes.resolve("a_b.txt")).hasContent("a:b (a.py): AC (accepted), 1 of 1 case passed\n    > 1\n");
    }
}
