package dev.guesswork.replay;

import dev.guesswork.core.Range;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.LongPredicate;
import java.util.random.RandomGenerator;

/**
 * The settings of one game, which its adapter reads one by one. Each is noted as it is read, with defaults and draws
 * filled in, so the notes always describe the very same game: they are its challenge link.
 */
final class Settings {
    private static final int VERSION = 1;

    private final Map<String, String> unread;
    private final Fields noted = new Fields();
    private final RandomGenerator random;

    /** Only noted settings have a version. Nothing may be drawn for them, or a cut link would open another game. */
    private final boolean replay;

    Settings(Map<String, String> given, RandomGenerator random) {
        this.unread = new LinkedHashMap<>(given);
        this.random = random;
        Optional<String> version = take("v");
        if (version.isPresent() && !version.get().equals(String.valueOf(VERSION))) {
            throw new IllegalArgumentException("This link has version " + Input.quote(version.get())
                    + ", and this Guesswork reads version " + VERSION + ". A newer Guesswork may open it.");
        }
        this.replay = version.isPresent();
        note("v", VERSION);
        // The page checks a link's text. A program may pass on a link's fields without knowing of this one.
        unread.remove("check");
    }

    String word(String name, String standard, List<String> words) {
        return read(name, text -> Input.word(text, "a " + name, words)).orElseGet(() -> note(name, standard));
    }

    /** The first constant is the default. */
    <E extends Enum<E>> E mode(Class<E> modes) {
        return read("mode", text -> Input.constant(text, "a mode of this game", modes))
                .orElseGet(() -> note("mode", modes.getEnumConstants()[0]));
    }

    boolean flag(String name) {
        return read(name, text -> Boolean.valueOf(Input.word(text, "a value for " + name, List.of("true", "false"))))
                .orElseGet(() -> note(name, false));
    }

    Optional<Integer> number(String name, String what, int min, int max) {
        return read(name, text -> Input.number(text, what, min, max));
    }

    int numberOr(int standard, String name, String what, int min, int max) {
        return number(name, what, min, max).orElseGet(() -> note(name, standard));
    }

    int numberOrRandom(String name, String what, int min, int max) {
        return number(name, what, min, max)
                .orElseGet(() -> note(name, randomFor(name).nextInt(min, max + 1)));
    }

    Range range() {
        long min = read("min", Input::number).orElseGet(() -> note("min", Range.STANDARD.min()));
        long max = read("max", Input::number).orElseGet(() -> note("max", Range.STANDARD.max()));
        return SettingException.blaming("min", () -> new Range(min, max));
    }

    Range range(int mostNumbers) {
        Range range = range();
        if (range.count() > mostNumbers) {
            throw new SettingException(
                    "max",
                    "The range " + range + " has " + Input.grouped(range.count())
                            + " numbers, and this game's limit in the browser is " + Input.grouped(mostNumbers)
                            + ". Choose a smaller range.");
        }
        return range;
    }

    /** The secret of the seed, or a chosen one, or a random one. Only a seed is ever noted. */
    long secret(Range range) {
        return secret(range, secret -> true);
    }

    /** As {@link #secret(Range)}, but a random one is {@code playable}, which some number of the range must be. */
    long secret(Range range, LongPredicate playable) {
        if (unread.containsKey("seed") && unread.containsKey("secret")) {
            throw new IllegalArgumentException("A seed already holds a secret. Give one or the other.");
        }
        return Seed.reveal(note("seed", take("seed").orElseGet(() -> newSeed(range, playable))), range);
    }

    /** The notes, once the adapter has read all that it knows. */
    Fields finish() {
        if (!unread.isEmpty()) {
            throw new IllegalArgumentException(
                    Input.quote(unread.keySet().iterator().next())
                            + " is not a setting of this game and mode. Leave it out.");
        }
        return noted;
    }

    private String newSeed(Range range, LongPredicate playable) {
        long secret = parse("secret", Input::number).orElseGet(() -> draw(range, playable));
        range.objection(secret).ifPresent(objection -> {
            throw new SettingException("secret", "The secret " + objection);
        });
        return Seed.hide(secret, range, random);
    }

    private long draw(Range range, LongPredicate playable) {
        long secret = range.pick(randomFor("seed"));
        return playable.test(secret) ? secret : draw(range, playable);
    }

    private RandomGenerator randomFor(String name) {
        if (replay) {
            throw new IllegalArgumentException("This link has no " + name + ". Check that all of it was copied.");
        }
        return random;
    }

    private <T> Optional<T> read(String name, Function<String, T> parser) {
        return parse(name, parser).map(value -> note(name, value));
    }

    private <T> Optional<T> parse(String name, Function<String, T> parser) {
        return take(name).map(text -> SettingException.blaming(name, () -> parser.apply(text)));
    }

    private Optional<String> take(String name) {
        return Optional.ofNullable(unread.remove(name));
    }

    private <T> T note(String name, T value) {
        noted.with(name, value);
        return value;
    }
}
