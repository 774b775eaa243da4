package dev.guesswork.judge.build;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LanguagesTest {
    @ParameterizedTest
    @CsvSource({"a.PY, py", "a.mjs, js", "A.java, java", "a.c, c", "a.cc, cpp", "a.cxx, cpp", "a.h,", "py,"})
    void aLanguageIsKnownByItsExtension(Path file, String usualExtension) {
        assertThat(Languages.of(file)
                        .map(language -> language.extensions().get(0))
                        .orElse(null))
                .isEqualTo(usualExtension);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            java.lang.OutOfMemoryError: Java heap space | OUT_OF_MEMORY
            FATAL: JavaScript heap out of memory        | OUT_OF_MEMORY
            ModuleNotFoundError: No module named numpy  | LACKS_SOMETHING
            ReferenceError: document is not defined     | LACKS_SOMETHING
            import org.junit.Test;                      | USES_TEST_FRAMEWORK
            new Scanner(System.in)                      | READS_INPUT
            ZeroDivisionError                           | ''
            """)
    void aTextShowsTheSignsOfAnyLanguage(String text, String signs) {
        assertThat(Stream.of(Language.Sign.values())
                        .filter(sign -> Languages.anyShows(sign, text))
                        .toList())
                .hasToString("[" + signs + "]");
    }
}
