package dev.guesswork.judge.result;

import static dev.guesswork.judge.ScriptedHost.faults;
import static dev.guesswork.judge.ScriptedHost.mark;
import static dev.guesswork.judge.ScriptedHost.message;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.junit.jupiter.params.provider.Arguments.argumentSet;

import dev.guesswork.judge.Rubric;
import dev.guesswork.judge.ScriptedHost;
import dev.guesswork.judge.result.Assessment;
import dev.guesswork.judge.result.CaseResult;
import dev.guesswork.judge.result.Check;
import dev.guesswork.judge.result.Verdict;
import java.io.IOException;
import java.io.StringWriter;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class PointsTest {
    private static Points parse(String list) {
        return Points.parse(list, List.of("runs", "win", "count"), List.of("runs", "win"));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            ''                    | runs win       | 2
            count=2.50, WIN = 100 | runs win count | 103.5
            runs=0                | win            | 1
            """)
    void pointsPutChecksInForceInTheirOwnOrder(String list, String names, String total) {
        assertThat(String.join(" ", parse(list).names())).isEqualTo(names);
        assertThat(parse(list).total()).hasToString(total);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            wins=1       | Choose runs, win or count.
            win=1,       | no check of this exercise
            win          | cannot have "win"
            win=-1       | cannot have "win=-1"
            win=0.125    | at most two decimals
            win=1000001  | from 0 to 1,000,000
            win=1,win=2  | Give each check once
            runs=0,win=0 | turns every check off
            """)
    void aListThatMakesNoSenseIsRefused(String list, String message) {
        assertThatIllegalArgumentException().isThrownBy(() -> parse(list)).withMessageContaining(message);
    }
}
