package dev.guesswork.judge.result;

import static dev.guesswork.judge.ScriptedHost.message;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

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
