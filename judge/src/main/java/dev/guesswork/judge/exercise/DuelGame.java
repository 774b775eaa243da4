package dev.guesswork.judge.exercise;

import dev.guesswork.core.Reply;
import dev.guesswork.duel.DuelRules;
import dev.guesswork.duel.Referee;
import dev.guesswork.duel.Ruling;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;

/** A case for a referee, named {@code secret:guess,guess,...}. */
record DuelGame(long secret, List<Long> guesses) {
    static final int MOST_TURNS = 100;
    static final String EXAMPLE = "a secret and up to 100 legal guesses, such as 35:55,20,36";

    static DuelGame named(String name) {
        List<Long> numbers = CaseName.numbers(name, "N:N(?:,N){0," + (MOST_TURNS - 1) + "}+", EXAMPLE);
        return new DuelGame(numbers.get(0), numbers.subList(1, numbers.size()));
    }

    String name() {
        return secret + ":" + guesses.stream().map(String::valueOf).collect(Collectors.joining(","));
    }

    DuelGame then(long guess) {
        List<Long> more = new ArrayList<>(guesses);
        more.add(guess);
        return new DuelGame(secret, more);
    }

    List<Ruling> rulings(DuelRules rules) {
        Referee referee = new Referee(rules, secret);
        return guesses.stream().map(referee::rule).toList();
    }

    /** Whether every guess is inside the valid range, and none follows the win. */
    boolean isLegal(DuelRules rules) {
        try {
            return rulings(rules).stream().allMatch(Ruling::wasValid);
        } catch (IllegalArgumentException refused) {
            return false;
        }
    }

    boolean isWon(DuelRules rules) {
        return rulings(rules).stream().anyMatch(ruling -> ruling.reply() == Reply.CORRECT);
    }
}
