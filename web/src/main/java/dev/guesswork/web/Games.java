package dev.guesswork.web;

import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ThreadLocalRandom;
import java.util.function.Function;

/** The list of games. */
final class Games {
    private static final Map<String, Function<Settings, Adapter>> ADAPTERS = Map.of(
            "classic", ClassicAdapter::new,
            "duel", DuelAdapter::new,
            "remainders", RemaindersAdapter::new);

    private Games() {}

    /** Replays a request, and returns the fields of the response. */
    static Map<String, Object> play(Request request) {
        Settings settings = new Settings(request.settings(), ThreadLocalRandom.current());
        String game = settings.word(
                "game", "classic", ADAPTERS.keySet().stream().sorted().toList());
        Adapter adapter = Objects.requireNonNull(ADAPTERS.get(game)).apply(settings);
        Map<String, Object> link = settings.finish();
        return adapter.play(request.moves()).with("settings", link).fields();
    }
}
