package dev.guesswork.duel;

import dev.guesswork.core.Host;
import dev.guesswork.core.Reply;
import dev.guesswork.internal.Checks;

/**
 * Rules on a duel one guess at a time. Unlike a match, it accepts a guess outside the valid range, as a game file may
 * hold one: the reply is truthful, the turn passes, and the range stays as it was.
 */
public final class Referee {
    private final Host<DuelPosition, Long, Reply> host;
    private DuelPosition position;

    /**
     * Starts a duel.
     *
     * @param rules the rules
     * @param secret a number in their range
     */
    public Referee(DuelRules rules, long secret) {
        host = Duel.host(rules, secret);
        position = rules.start();
    }

    /**
     * Answers the next guess.
     *
     * @param guess a number in the rules' range
     * @return the reply, and what it did to the game
     * @throws IllegalArgumentException if the guess is out of that range or the game is over
     */
    public Ruling rule(long guess) {
        Checks.notOver(position);
        Checks.refuse(position.rules().range().objection(guess));
        DuelPosition before = position;
        boolean wasValid = before.valid().contains(guess);
        Reply reply = host.reply(before, guess);
        position = wasValid ? before.after(guess, reply) : before.pass();
        long secret = host.reveal(position);
        return new Ruling(
                before.player(), guess, reply, wasValid, position.valid(), secret != host.reveal(before), secret);
    }
}
