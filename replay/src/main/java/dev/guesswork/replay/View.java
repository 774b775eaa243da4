package dev.guesswork.replay;

import dev.guesswork.core.Match;
import dev.guesswork.core.Range;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.LongStream;
import org.jspecify.annotations.Nullable;

/**
 * What a response says about a game. The fields that all games have come from a match, which never holds the secret,
 * and an adapter adds its game's own.
 */
final class View {
    private final Fields fields = new Fields();

    /** A game whose match cannot start until the player has answered a question. */
    View(Range range) {
        with("over", false).with("won", false).with("turns", List.of());
        with("startCount", range.count()).with("count", range.count()).with("possible", List.of(range));
    }

    View(Match<?, ?, ?> match, List<Fields> turns, List<Range> possible) {
        with("over", match.isOver()).with("won", match.isWon()).with("turns", turns);
        with("startCount", match.start().count()).with("count", match.position().count());
        with("possible", possible);
        match.guessesLeft().ifPresent(left -> with("guessesLeft", left));
    }

    /** A turn, and how many numbers it left. Only a game with two sides names the player. */
    static Fields turn(@Nullable Object player, Object move, Object reply, long count) {
        return new Fields()
                .with("player", player)
                .with("move", move)
                .with("reply", reply)
                .with("count", count);
    }

    /** Joins ascending numbers into runs of neighbours. */
    static List<Range> runs(LongStream numbers) {
        List<Range> runs = new ArrayList<>();
        numbers.forEachOrdered(number -> {
            boolean joins = !runs.isEmpty() && runs.get(runs.size() - 1).max() == number - 1;
            runs.add(new Range(joins ? runs.remove(runs.size() - 1).min() : number, number));
        });
        return runs;
    }

    View with(String name, @Nullable Object value) {
        fields.with(name, value);
        return this;
    }

    /** Adds what may be told only once the game is over. */
    View ending(long secret, List<Fields> bestPlay, List<Fields> reviews) {
        return with("secret", secret).with("bestPlay", bestPlay).with("reviews", reviews);
    }

    Map<String, Object> toMap() {
        return fields.toMap();
    }
}
