package dev.guesswork.web;

import com.fasterxml.jackson.annotation.JsonInclude;
import dev.guesswork.core.Match;
import dev.guesswork.core.Position;
import dev.guesswork.core.Range;
import dev.guesswork.core.Turn;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.LongStream;
import org.jspecify.annotations.Nullable;

/**
 * What a response says about a game. The fields that all games have come from a match, which never holds the secret,
 * and an adapter adds its game's own.
 */
final class View {
    /** A turn, and how many numbers it left. Only a game with two sides names the player. */
    @JsonInclude(JsonInclude.Include.NON_NULL)
    record Played(@Nullable Object player, Object move, Object reply, long count) {
        static Played of(Turn<?, ?, ?> turn) {
            return new Played(null, turn.move(), turn.reply(), turn.after().count());
        }

        Played by(Object side) {
            return new Played(side, move, reply, count);
        }
    }

    private final Map<String, Object> fields = new LinkedHashMap<>();

    /** A game whose match cannot start until the player has answered a question. */
    View(Range range) {
        with("over", false).with("won", false).with("turns", List.of());
        with("startCount", range.count()).with("count", range.count()).with("possible", List.of(range));
    }

    View(Match<?, ?, ?> match, List<Played> turns, List<Range> possible) {
        with("over", match.isOver()).with("won", match.isWon()).with("turns", turns);
        with("startCount", match.start().count()).with("count", match.position().count());
        with("possible", possible);
        match.guessesLeft().ifPresent(left -> with("guessesLeft", left));
    }

    static <P extends Position<P, M, R>, M, R> List<Played> turns(Match<P, M, R> match) {
        return match.turns().stream().map(Played::of).toList();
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

    View with(String name, Object value) {
        fields.put(name, value);
        return this;
    }

    /** Adds what may be told only once the game is over. */
    View ending(long secret, List<Played> bestPlay, List<ReviewView> reviews) {
        return with("secret", secret).with("bestPlay", bestPlay).with("reviews", reviews);
    }

    Map<String, Object> fields() {
        return fields;
    }
}
