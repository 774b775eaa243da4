package dev.guesswork.replay;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.teavm.jso.JSExport;
import org.teavm.jso.JSObject;
import org.teavm.jso.core.JSArray;
import org.teavm.jso.core.JSBoolean;
import org.teavm.jso.core.JSMapLike;
import org.teavm.jso.core.JSNumber;
import org.teavm.jso.core.JSObjects;
import org.teavm.jso.core.JSString;

/** The page's way in. TeaVM compiles this class and all that it reaches to {@code rules.js}, and no JVM runs it. */
public final class Script {
    /** TeaVM's generator differs from the JVM's, so it may draw a new game but must never decide what a link means. */
    private static final Random RANDOM = new Random();

    private Script() {}

    /** Answers as the API does, with a game or a refusal. The settings come as their names and their values. */
    @JSExport
    public static JSObject play(String[] names, String[] values, String[] moves) {
        Map<String, String> settings = new LinkedHashMap<>();
        for (int index = 0; index < names.length; index++) {
            settings.put(names[index], values[index]);
        }
        try {
            return toJavaScript(Games.play(new Request(settings, List.of(moves)), RANDOM));
        } catch (IllegalArgumentException refusal) {
            return toJavaScript(Games.refusal(refusal));
        }
    }

    private static JSObject toJavaScript(Object value) {
        if (value instanceof Map<?, ?> map) {
            JSMapLike<JSObject> object = JSObjects.create();
            map.forEach((name, field) -> object.set(name.toString(), toJavaScript(field)));
            return object;
        }
        if (value instanceof List<?> list) {
            JSArray<JSObject> array = new JSArray<>();
            list.forEach(element -> array.push(toJavaScript(element)));
            return array;
        }
        if (value instanceof Number number) {
            return JSNumber.valueOf(number.doubleValue());
        }
        return value instanceof Boolean flag ? JSBoolean.valueOf(flag) : JSString.valueOf(value.toString());
    }
}
