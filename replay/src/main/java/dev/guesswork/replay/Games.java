package dev.guesswork.replay;

import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import java.util.random.RandomGenerator;

/** The list of games. */
public final class Games {
    private static final Map<String, Function<Settings, Adapter>> ADAPTERS = Map.of(
            "classic", ClassicAdapter::new,
            "duel", DuelAdapter::new,
            "remainders", RemaindersAdapter::new);

    private Games() {}

    /**
     * Replays a request, and returns the response as plain maps and lists.
     *
     * @param random draws what the settings leave to chance
     * @throws IllegalArgumentException if a setting or a move is refused
     */
    public static Map<String, Object> play(Request request, RandomGenerator random) {
        Settings settings = new Settings(request.settings(), random);
        String game = settings.word(
                "game", "classic", ADAPTERS.keySet().stream().sorted().toList());
        Adapter adapter = Objects.requireNonNull(ADAPTERS.get(game)).apply(settings);
        Fields link = settings.finish();
        return adapter.play(request.moves()).with("settings", link).toMap();
    }

    /** The response to a request that was refused. */
    public static Map<String, Object> refusal(IllegalArgumentException refusal) {
        return new Fields()
                .with("error", refusal.getMessage())
                .with("setting", refusal instanceof SettingException blamed ? blamed.setting() : null)
                .toMap();
    }
}
