package dev.guesswork.judge.exercise;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.guesswork.core.Range;
import dev.guesswork.judge.Scripts;
import dev.guesswork.judge.play.ReplyWords;
import dev.guesswork.judge.result.CaseResult;
import dev.guesswork.judge.result.Check;
import dev.guesswork.judge.result.Fault.Kind;
import dev.guesswork.judge.result.Rejection;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class HostExerciseTest {
    private static final HostExercise EXERCISE = new HostExercise(Range.STANDARD, Optional.empty());

    private static List<String> checks(Exercise.Findings findings) {
        return findings.checks().stream()
                .map(check -> check.name()
                        + check.fault().map(fault -> " " + fault.kind()).orElse(""))
                .toList();
    }

    private static String message(Exercise.Findings findings) {
        return Check.firstFault(findings.checks()).orElseThrow().message();
    }

    @Test
    void anHonestHostPassesEveryCheck() throws Rejection {
        var findings = Scripts.examine(EXERCISE, 20, Scripts.host(Scripts.ANY_SECRET, Scripts.HONEST));
        assertThat(checks(findings)).containsExactly("runs", "hints", "range", "direction", "win", "random");
        assertThat(findings.cases())
                .hasSize(20)
                .allMatch(CaseResult::passed)
                .extracting(CaseResult::name)
                .startsWith("1", "2");
        assertThat(findings.remarks())
                .hasSize(2)
                .last()
                .asString()
                .endsWith("20 games show a fault in just one secret of 100 is 18%.");
    }

    @Test
    void oneGameCanFailTwoChecksAndBothAreListed() throws Rejection {
        var exercise = new HostExercise(Range.STANDARD, Optional.of(ReplyWords.STANDARD));
        var findings = Scripts.examine(exercise, 1, Scripts.host(seed -> 150, Scripts.HONEST));
        assertThat(findings.cases()).hasSize(1);
        assertThat(findings.cases().get(0).failed()).extracting(Check::name).containsExactly("words", "range");
        assertThat(checks(findings))
                .containsExactly("words WRONG_WORDS", "range WRONG_SECRET", "runs", "hints", "win", "random");
    }

    @Test
    void aFaultOfAllTheGamesOutweighsThatOfOne() throws Rejection {
        var findings = Scripts.examine(
                EXERCISE, 2, Scripts.host(seed -> 150, Scripts.saying("Too high.", "Too low.", "Yes!")));
        assertThat(checks(findings)).startsWith("direction WRONG_REPLY", "range WRONG_SECRET");
        assertThat(findings.remarks()).isEmpty();
    }

    @Test
    void aRareFaultIsToldHowRareItIs() throws Rejection {
        var findings = Scripts.examine(EXERCISE, 40, Scripts.host(seed -> seed % 110 - 9, Scripts.HONEST));
        long failed =
                findings.cases().stream().filter(result -> !result.passed()).count();
        assertThat(message(findings))
                .contains("the secret was below 1.", "This went wrong in " + failed + " of 40 games.");
    }

    @Test
    void oneGameIsEnoughToTellAFixedSecretFromARandomOne() throws Rejection {
        assertThat(message(Scripts.examine(EXERCISE, 1, Scripts.host(seed -> 37, Scripts.HONEST))))
                .startsWith("The secret is always 37.");
        assertThat(Scripts.play(EXERCISE, "1", Scripts.host(Scripts.ANY_SECRET, Scripts.HONEST))
                        .fault())
                .isEmpty();
    }

    @ParameterizedTest
    @CsvSource({"crashes, runs CRASH, 5", "exits, runs ENDS_EARLY, 5", "loops, runs TOO_SLOW, 3"})
    void aProgramThatNeverAsksFailsToRun(String then, String check, int played) throws Rejection {
        var findings = Scripts.examine(EXERCISE, 5, Scripts.printing("", then));
        assertThat(checks(findings)).containsExactly(check);
        assertThat(findings.cases()).hasSize(played);
    }

    @Test
    void whatCannotBeUnderstoodOrRunHereIsNotJudged() {
        assertThatThrownBy(() -> Scripts.examine(
                        EXERCISE, 3, Scripts.host(seed -> 40, Scripts.saying("Cold.", "Cold.", "Yes!"))))
                .isInstanceOfSatisfying(
                        Rejection.class, why -> assertThat(why.fault().kind()).isEqualTo(Kind.CANNOT_TELL))
                .hasMessageContaining("It answered 1 with \"Cold.\" and 100 with \"Cold.\".");
        assertThatThrownBy(
                        () -> Scripts.examine(EXERCISE, 3, (program, seed) -> program.exit(1, "ModuleNotFoundError")))
                .isInstanceOfSatisfying(
                        Rejection.class, why -> assertThat(why.fault().kind()).isEqualTo(Kind.MACHINE_LACKS));
    }

    @Test
    void aTinyRangeAndAGameBeforeTheFirstAreRefused() {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> new HostExercise(new Range(1, 9), Optional.empty()))
                .withMessageContaining("10 numbers or more");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> EXERCISE.caseNamed("0"))
                .withMessageStartingWith("There is no case \"0\".");
    }
}
