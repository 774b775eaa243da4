package dev.guesswork.judge.host;

import dev.guesswork.classic.ClassicPosition;
import dev.guesswork.classic.ClassicRules;
import dev.guesswork.classic.ClassicSolver;
import dev.guesswork.core.Range;
import dev.guesswork.core.Reply;
import dev.guesswork.judge.exercise.Words;
import dev.guesswork.judge.run.Failure;
import dev.guesswork.judge.run.Session;
import dev.guesswork.judge.run.Verdict;
import dev.guesswork.judge.text.Text;
import java.util.Optional;

/** One game against a program, with best play, so that any limit which can be beaten is. */
final class HostGame {
    /** A game that ended well, and how many numbers were possible before its last guess. */
    record Win(long secret, int turn, long possible, Speech speech) {}

    /** Even at the middle, a secret that is drawn afresh gives one reply this often only once in a thousand games. */
    private static final int REPEATS = 10;

    private final ClassicSolver solver = new ClassicSolver();
    private final Range range;
    private final Manner manner;
    private final Wording wording;
    private final Optional<Words> required;
    private final Session session;

    HostGame(Range range, Manner manner, Optional<Words> required, Session session) {
        this.range = range;
        this.manner = manner;
        this.wording = manner.wording();
        this.required = required;
        this.session = session;
    }

    Win play() throws Failure {
        Guest guest = Guest.seated(session, manner.answers());
        var match = ClassicRules.standard().withRange(range).newMatch();
        boolean asksForAGuess = true;
        while (true) {
            ClassicPosition position = match.position();
            long guess = solver.best(position);
            int turn = match.turns().size() + 1;
            session.countGuess();
            Speech speech = guest.guess(guess);
            if (!asksForAGuess && wording.classify(speech) == Reply.CORRECT && !wording.isNews(speech)) {
                // The guess went to some other question, such as "Do you want a hint?".
                Speech answer = speech;
                speech = probe(guest, guess).orElseThrow(() -> cannotTell(answer, guess));
            }
            asksForAGuess = wording.goesOn(speech);
            Reply reply = wording.classify(speech);
            if (reply == Reply.CORRECT) {
                checkWin(guest, guess, speech, position.count());
                checkWords(guess, speech, reply);
                return new Win(guess, turn, position.count(), speech);
            }
            checkWords(guess, speech, reply);
            if (!position.replies(guess).contains(reply)) {
                Reply first = turn == 1 ? reply : match.turns().get(0).reply();
                throw wrong(contradiction(guest, guess, speech, solver.best(match.start()), first));
            }
            if (speech.ended()) {
                throw wrong(
                        "The program ended after " + Text.count(turn, "guess") + " without a win: it answered " + guess
                                + " with " + speech.quoted() + ". It should keep asking, and a player can need "
                                + Text.count(solver.guessesToForce(match.start()), "guess") + ".");
            }
            match.record(guess, reply);
        }
    }

    /** A reply with no hint in it is a win, unless it says nothing or proves to be a hint in other words. */
    private void checkWin(Guest guest, long guess, Speech speech, long possible) throws Failure {
        if (!wording.isNews(speech)) {
            throw wrong("The win is never announced: after the guess " + guess + " the program "
                    + (speech.ended() ? "ended" : "asked again")
                    + " without a word. Tell the player when a guess is right.");
        }
        if (possible == 1 || !wording.goesOn(speech)) {
            return;
        }
        // If a new game has begun, the guess will not keep winning.
        for (int repeat = 0; repeat < REPEATS; repeat++) {
            if (!probe(guest, guess).map(Speech::lines).equals(Optional.of(speech.lines()))) {
                return;
            }
        }
        // The same game is still on, so the neighbours show whether this was the secret.
        for (long neighbour : new long[] {guess - 1, guess + 1}) {
            if (range.contains(neighbour) && !hint(guest, neighbour).equals(Optional.of(Reply.of(guess, neighbour)))) {
                throw cannotTell(speech, guess);
            }
        }
    }

    private void checkWords(long guess, Speech speech, Reply reply) throws Failure {
        if (required.isEmpty() || speech.contains(required.get().of(reply))) {
            return;
        }
        String should = "The answer to " + guess + " was " + speech.quoted() + ", and should contain "
                + Text.quote(required.get().of(reply)) + ".";
        boolean swapped =
                reply != Reply.CORRECT && speech.contains(required.get().of(opposite(reply)));
        throw wrong(swapped ? "The hints are swapped. " + should : should);
    }

    /** No number fits the hints. A few more guesses show which of three mistakes is behind that. */
    private String contradiction(Guest guest, long guess, Speech speech, long middle, Reply atMiddle) {
        Reply reply = wording.classify(speech);
        long beyond = reply == Reply.HIGHER ? guess + 1 : guess - 1;
        String side = reply == Reply.HIGHER ? "above " : "below ";
        String said = "It answered " + guess + " with " + speech.quoted();
        if (!range.contains(beyond) && !hint(guest, beyond).equals(Optional.of(opposite(reply)))) {
            return "The secret is out of range. " + said + ", so the secret was " + side + guess + ". It must be from "
                    + range + ": check where the random number starts and ends.";
        }
        for (int repeat = 0; repeat < REPEATS; repeat++) {
            if (hint(guest, middle).equals(Optional.of(opposite(atMiddle)))) {
                return "The secret changes during the game: the same guess, " + middle
                        + ", was too small once and too big once." + " Pick the number once, before the loop.";
            }
        }
        return "The win is never announced. " + said + " and " + beyond
                + " with the opposite hint, so no guess can win."
                + " Check for <= or >= where the guess equals the secret.";
    }

    private Optional<Reply> hint(Guest guest, long guess) {
        return probe(guest, guess).map(wording::classify);
    }

    /** A guess that only informs the judge. A player would not have made it, so nothing that follows is a fault. */
    private Optional<Speech> probe(Guest guest, long guess) {
        try {
            return session.hasEnded() ? Optional.empty() : Optional.of(guest.guess(guess));
        } catch (Failure unfair) {
            return Optional.empty();
        }
    }

    private static Reply opposite(Reply hint) {
        return hint == Reply.HIGHER ? Reply.LOWER : Reply.HIGHER;
    }

    private static Failure cannotTell(Speech speech, long guess) {
        return new Failure(
                Verdict.NJ,
                "The judge could not tell what " + speech.quoted() + " means as the answer to " + guess
                        + ". Play this program by hand.");
    }

    private static Failure wrong(String message) {
        return new Failure(Verdict.WA, message);
    }
}
