package dev.guesswork.duel;

import dev.guesswork.core.Position;
import dev.guesswork.core.Range;
import dev.guesswork.core.Reply;
import dev.guesswork.internal.Checks;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.LongStream;

/**
 * The valid range, whose turn it is, and how many starting secrets the rig may have moved onto each end of the range.
 * A moved secret lands beside the guess, which is always an end.
 */
public final class DuelPosition implements Position<DuelPosition, Long, Reply> {
    private final DuelRules rules;
    private final Range valid;
    private final long movedToMin;
    private final long movedToMax;
    private final Player player;
    private final boolean over;

    DuelPosition(DuelRules rules) {
        this(rules, rules.range(), 0, 0, Player.TOM, false);
    }

    DuelPosition(DuelRules rules, Range valid, long movedToMin, long movedToMax, Player player, boolean over) {
        this.rules = rules;
        this.valid = valid;
        this.movedToMin = movedToMin;
        this.movedToMax = movedToMax;
        this.player = player;
        this.over = over;
    }

    /** {@return the numbers still possible, which are the only legal guesses} */
    public Range valid() {
        return valid;
    }

    /** {@return whose turn it is or, once the game is over, who won} */
    public Player player() {
        return player;
    }

    /** {@return how many starting secrets lead here, all equally likely} */
    public long games() {
        return count() + movedToMin + movedToMax;
    }

    /**
     * {@return for how many of the {@link #games} a number is now the secret}
     *
     * @param number any number
     */
    public long weight(long number) {
        if (!valid.contains(number)) {
            return 0;
        }
        return 1 + (number == valid.min() ? movedToMin : 0) + (number == valid.max() ? movedToMax : 0);
    }

    @Override
    public long count() {
        return valid.count();
    }

    @Override
    public LongStream numbers() {
        return valid.numbers();
    }

    @Override
    public boolean isOver() {
        return over;
    }

    @Override
    public Optional<String> objection(Long guess) {
        if (over) {
            return Optional.of(Checks.GAME_OVER);
        }
        if (valid.contains(guess)) {
            return Optional.empty();
        }
        return Optional.of(guess + " is outside the valid range. "
                + (count() == 1 ? "Only " + valid.min() + " is left." : "Choose a number from " + valid + "."));
    }

    @Override
    public List<Reply> replies(Long guess) {
        Checks.refuse(objection(guess));
        List<Reply> replies = new ArrayList<>();
        if (guess < valid.max()) {
            replies.add(Reply.HIGHER);
        }
        if (guess > valid.min()) {
            replies.add(Reply.LOWER);
        }
        if (replyToHit(guess) == Reply.CORRECT) {
            replies.add(Reply.CORRECT);
        }
        return replies;
    }

    @Override
    public DuelPosition after(Long guess, Reply reply) {
        Checks.possible(replies(guess).contains(reply), guess, reply);
        long moved = replyToHit(guess) == reply ? weight(guess) : 0;
        return switch (reply) {
            case HIGHER -> next(new Range(guess + 1, valid.max()), moved, movedToMax);
            case LOWER -> next(new Range(valid.min(), guess - 1), movedToMin, moved);
            case CORRECT -> new DuelPosition(rules, new Range(guess, guess), moved - 1, 0, player, true);
        };
    }

    /** The rig: what the player hears on guessing the secret. */
    Reply replyToHit(long guess) {
        if (rules.isFair() || player == Player.TOM || count() == 1) {
            return Reply.CORRECT;
        }
        return guess < valid.max() ? Reply.HIGHER : Reply.LOWER;
    }

    /** The position after a guess that narrows nothing. */
    DuelPosition pass() {
        return next(valid, movedToMin, movedToMax);
    }

    DuelRules rules() {
        return rules;
    }

    long movedToMin() {
        return movedToMin;
    }

    long movedToMax() {
        return movedToMax;
    }

    private DuelPosition next(Range left, long toMin, long toMax) {
        return new DuelPosition(rules, left, toMin, toMax, player.opponent(), false);
    }
}
