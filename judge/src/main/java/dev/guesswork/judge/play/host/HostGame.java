package dev.guesswork.judge.play.host;

import dev.guesswork.classic.ClassicPosition;
import dev.guesswork.classic.ClassicRules;
import dev.guesswork.classic.ClassicSolver;
import dev.guesswork.core.Range;
import dev.guesswork.core.Reply;
import dev.guesswork.judge.launch.Conversation;
import dev.guesswork.judge.play.host.HostRecord.Exchange;
import dev.guesswork.judge.play.host.HostRecord.Outcome;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.LongStream;

/**
 * One game against a program, with best play, so that any limit which can be beaten is. Where the game alone leaves the
 * outcome open, more guesses settle it. A player would not have made those, so a crash after one is not recorded.
 */
public final class HostGame {
    /** Even at the middle, a secret that is drawn afresh gives one reply this often only once in a thousand games. */
    private static final int REPEATS = 10;

    private final ClassicSolver solver = new ClassicSolver();
    private final List<Exchange> exchanges = new ArrayList<>();
    private final Range range;
    private final HostProtocol protocol;
    private final HintClassifier hints;
    private final PlayerSeat seat;

    public HostGame(Range range, HostProtocol protocol, Conversation conversation) {
        this.range = range;
        this.protocol = protocol;
        this.hints = protocol.hints();
        this.seat = new PlayerSeat(conversation);
    }

    public HostRecord play() {
        if (!seat.open(protocol.answers())) {
            return seat.left(0, exchanges);
        }
        ClassicPosition position = ClassicRules.standard().withRange(range).start();
        for (boolean asksForAGuess = true; ; ) {
            long guess = solver.best(position);
            Printout heard = seat.guess(guess).orElse(null);
            if (heard == null) {
                return seat.left(exchanges.size() + 1, exchanges);
            }
            // The guess may have gone to some other question, such as "Do you want a hint?".
            boolean missed = !asksForAGuess && hints.classify(heard) == Reply.CORRECT && !hints.isNews(heard);
            Optional<Printout> reply = missed ? seat.guess(guess) : Optional.of(heard);
            Exchange turn =
                    new Exchange(guess, reply.orElse(heard), hints.classify(reply.orElse(heard)), position.count());
            exchanges.add(turn);
            Optional<Outcome> outcome = reply.isEmpty() ? Optional.of(Outcome.UNCLEAR) : outcome(position, turn);
            if (outcome.isPresent()) {
                return new HostRecord(outcome.get(), exchanges.size(), exchanges, Optional.empty());
            }
            asksForAGuess = hints.goesOn(turn.reply());
            position = position.after(guess, turn.meaning());
        }
    }

    private Optional<Outcome> outcome(ClassicPosition position, Exchange turn) {
        if (turn.meaning() == Reply.CORRECT) {
            return Optional.of(
                    !hints.isNews(turn.reply()) ? Outcome.SAID_NOTHING : isWin(turn) ? Outcome.WON : Outcome.UNCLEAR);
        }
        if (!position.replies(turn.guess()).contains(turn.meaning())) {
            return Optional.of(contradiction(turn));
        }
        return turn.reply().ended() ? Optional.of(Outcome.ENDED_WITHOUT_A_WIN) : Optional.empty();
    }

    /** A reply with no hint in it is a win, unless it proves to be a hint in other words. */
    private boolean isWin(Exchange turn) {
        long guess = turn.guess();
        if (turn.possible() == 1 || !hints.goesOn(turn.reply())) {
            return true;
        }
        // If a new game has begun, the guess will not keep winning.
        for (int repeat = 0; repeat < REPEATS; repeat++) {
            if (!seat.guess(guess)
                    .map(Printout::lines)
                    .equals(Optional.of(turn.reply().lines()))) {
                return true;
            }
        }
        // The same game is still on, so the neighbours show whether this was the secret.
        return LongStream.of(guess - 1, guess + 1)
                .filter(range::contains)
                .allMatch(neighbour -> gets(neighbour, Reply.of(guess, neighbour)));
    }

    /** No number fits the hints. A few more guesses show which of three mistakes is behind that. */
    private Outcome contradiction(Exchange turn) {
        if (!range.contains(turn.beyond()) && !gets(turn.beyond(), turn.opposite())) {
            return Outcome.LEADS_OUTSIDE;
        }
        Exchange first = exchanges.get(0);
        return IntStream.range(0, REPEATS).anyMatch(repeat -> gets(first.guess(), first.opposite()))
                ? Outcome.CHANGED_ITS_MIND
                : Outcome.LEAVES_NO_NUMBER;
    }

    private boolean gets(long guess, Reply hint) {
        return seat.guess(guess).map(hints::classify).equals(Optional.of(hint));
    }
}
