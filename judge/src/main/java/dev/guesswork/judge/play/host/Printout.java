package dev.guesswork.judge.play.host;

import dev.guesswork.judge.text.Printable;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/**
 * What a program printed between one input and the next, without escape codes.
 *
 * @param ended whether the program then ended
 */
public record Printout(String text, boolean ended) {
    private static final Pattern ESCAPE = Pattern.compile("\\e(?:\\[[0-?]*+[ -/]*+[@-~]|\\(.|.)");
    private static final Pattern NUMBER = Pattern.compile("-?\\p{Nd}++");

    /** Scripts without spaces are taken a character at a time, and so is every symbol. */
    private static final String UNSPACED = "\\p{IsHan}\\p{IsHiragana}\\p{IsKatakana}\\p{IsThai}";

    private static final Pattern TOKEN = Pattern.compile("[\\p{L}\\p{M}&&[^" + UNSPACED + "]]++|\\S");

    public Printout {
        text = ESCAPE.matcher(text).replaceAll("");
    }

    /** The lines in lower case, with {@code #} for each number, since guesses and counters change. */
    public List<String> lines() {
        return NUMBER.matcher(text.toLowerCase(Locale.ROOT))
                .replaceAll("#")
                .lines()
                .map(String::strip)
                .filter(line -> !line.isEmpty())
                .toList();
    }

    Printout firstLines(int count) {
        return new Printout(
                String.join(
                        "\n",
                        text.lines()
                                .filter(line -> !line.isBlank())
                                .limit(count)
                                .toList()),
                ended);
    }

    /** The last line, which is the prompt if there is one. */
    String prompt() {
        List<String> lines = lines();
        return lines.isEmpty() ? "" : lines.get(lines.size() - 1);
    }

    /** Every word, and every two neighbours in a line with a space between; a line's ends count as neighbours. */
    public Set<String> features() {
        Set<String> features = new HashSet<>();
        for (String line : lines()) {
            String previous = "";
            for (String token :
                    TOKEN.matcher(line).results().map(MatchResult::group).toList()) {
                features.add(token);
                features.add(previous + " " + token);
                previous = token;
            }
            features.add(previous + " ");
        }
        return features;
    }

    public boolean contains(String phrase) {
        return oneLine(text).toLowerCase(Locale.ROOT).contains(oneLine(phrase).toLowerCase(Locale.ROOT));
    }

    /** For a message: all but the prompt. */
    public String quoted() {
        List<String> lines = text.lines().filter(line -> !line.isBlank()).toList();
        return Printable.quote(oneLine(
                String.join(" ", lines.size() > 1 && !ended ? lines.subList(0, lines.size() - 1) : lines)));
    }

    private static String oneLine(String text) {
        return text.strip().replaceAll("\\s++", " ");
    }
}
