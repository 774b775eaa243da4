package dev.guesswork.cli.terminal;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class WindowsConsoleTest {
    @ParameterizedTest
    @CsvSource({
        "437, IBM437",
        "866, IBM866",
        "932, windows-31j",
        "949, x-windows-949",
        "1252, windows-1252",
        "65001, UTF-8"
    })
    void typedTextIsReadInTheConsolesCodePage(int codePage, String charset) {
        assertThat(WindowsConsole.charset(codePage).name()).isEqualTo(charset);
    }
}
