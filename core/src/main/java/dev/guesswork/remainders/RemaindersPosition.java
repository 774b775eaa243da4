package dev.guesswork.remainders;

import dev.guesswork.core.Position;
import dev.guesswork.core.Range;
import dev.guesswork.internal.Checks;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.LongStream;

/** The numbers that fit every clue and have not been guessed. */
public final class RemaindersPosition implements Position<RemaindersPosition, Move, Answer> {
    private final RemaindersRules rules;
    private final Candidates candidates;
    private final boolean over;

    RemaindersPosition(RemaindersRules rules) {
        this(rules, Candidates.of(rules.range()), false);
    }

    private RemaindersPosition(RemaindersRules rules, Candidates candidates, boolean over) {
        this.rules = rules;
        this.candidates = candidates;
        this.over = over;
    }

    /**
     * {@return whether a number is still possible}
     *
     * @param number any number
     */
    public boolean contains(long number) {
        return candidates.contains(number);
    }

    /** The position with one more clue, or nothing if no number fits it. */
    Optional<RemaindersPosition> given(Clue clue) {
        Checks.refuse(rules.objectionToDivisor(clue.divisor()));
        return narrowed(candidates.fitting(clue));
    }

    /** The position after a wrong guess, or nothing if no other number was left. */
    Optional<RemaindersPosition> without(long guess) {
        Checks.refuse(rules.range().objection(guess));
        return narrowed(candidates.without(guess));
    }

    @Override
    public long count() {
        return candidates.count();
    }

    @Override
    public LongStream numbers() {
        return candidates.numbers();
    }

    @Override
    public boolean isOver() {
        return over;
    }

    @Override
    public Optional<String> objection(Move move) {
        return over
                ? Optional.of(Checks.GAME_OVER)
                : rules.objectionToDivisor(move.divisor())
                        .or(() -> rules.range().objection(move.guess()));
    }

    @Override
    public List<Answer> replies(Move move) {
        Checks.refuse(objection(move));
        Candidates rest = candidates.without(move.guess());
        List<Answer> replies = new ArrayList<>();
        for (int remainder = 0; remainder < move.divisor(); remainder++) {
            Clue clue = new Clue(remainder, move.divisor());
            if (rest.fitting(clue).count() > 0) {
                replies.add(clue);
            }
        }
        if (contains(move.guess())) {
            replies.add(Answer.Win.CORRECT);
        }
        return replies;
    }

    @Override
    public RemaindersPosition after(Move move, Answer reply) {
        Checks.refuse(objection(move));
        if (reply instanceof Clue clue) {
            Candidates left = candidates.without(move.guess()).fitting(clue);
            Checks.possible(clue.divisor() == move.divisor() && left.count() > 0, move, reply);
            return new RemaindersPosition(rules, left, false);
        }
        Checks.possible(contains(move.guess()), move, reply);
        return new RemaindersPosition(rules, Candidates.of(new Range(move.guess(), move.guess())), true);
    }

    RemaindersRules rules() {
        return rules;
    }

    Candidates candidates() {
        return candidates;
    }

    private Optional<RemaindersPosition> narrowed(Candidates left) {
        return left.count() == 0 ? Optional.empty() : Optional.of(new RemaindersPosition(rules, left, over));
    }
}
