package dev.guesswork.judge.submission;

import java.util.regex.Pattern;

/** Tells tests from programs. A name alone is only a hint, since a beginner's one file may be called Test.java. */
final class Tests {
    private static final Pattern PATH = Pattern.compile(
            "(?s)(.*/)?(tests?/.*|test_[^/]*|conftest\\.py|[^/]*(_test|\\.test|\\.spec|Tests?)\\.\\w+)");
    private static final Pattern CONTENT =
            Pattern.compile("(?m)^ *+((import|from) (static )?(unittest|pytest|org\\.junit)|def test_)");

    private Tests() {}

    static boolean isNamedAsOne(String path) {
        return PATH.matcher(path).matches();
    }

    static boolean isSurelyOne(String path, String text) {
        return isNamedAsOne(path) && CONTENT.matcher(text).find();
    }
}
