package dev.guesswork.replay;

import dev.guesswork.core.Range;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * One object of a response. It holds only what JSON has: maps, lists, strings, numbers and booleans. So whoever writes
 * it out needs no reflection, which the page lacks.
 */
final class Fields {
    private final Map<String, Object> values = new LinkedHashMap<>();

    /** A field that does not apply is given as null, and is left out. */
    Fields with(String name, @Nullable Object value) {
        if (value != null) {
            values.put(name, plain(value));
        }
        return this;
    }

    Map<String, Object> toMap() {
        return values;
    }

    private static Object plain(Object value) {
        if (value instanceof Fields fields) {
            return fields.values;
        }
        if (value instanceof List<?> list) {
            return list.stream().map(Fields::plain).toList();
        }
        if (value instanceof Range range) {
            return new Fields().with("min", range.min()).with("max", range.max()).values;
        }
        if (value instanceof Enum<?> constant) {
            return constant.name().toLowerCase(Locale.ROOT);
        }
        if (value instanceof String || value instanceof Number || value instanceof Boolean) {
            return value;
        }
        throw new AssertionError("A response cannot hold " + value + ". Give it as Fields.");
    }
}
