package dev.guesswork.judge.exercise;

import dev.guesswork.judge.run.Failure;
import dev.guesswork.judge.run.Session;
import dev.guesswork.judge.run.Verdict;
import dev.guesswork.judge.text.Text;
import java.util.Optional;
import java.util.StringJoiner;

/** Reads a guesser's moves, and says what is wrong with anything that is not one. */
record MoveReader(Session session) {
    /** Reads a move of so many whole numbers. */
    long[] numbers(int count) throws Failure {
        long[] numbers = new long[count];
        StringJoiner move = new StringJoiner(" ");
        try {
            for (int index = 0; index < count; index++) {
                String word = word(move.toString());
                try {
                    numbers[index] = Long.parseLong(word);
                    move.add(word);
                } catch (NumberFormatException notNumber) {
                    move.add(lineFrom(word));
                    throw unreadable(word, move.toString());
                }
            }
            return numbers;
        } finally {
            if (move.length() > 0) {
                session.heard(move.toString());
            }
        }
    }

    /** After a win: closes the program's input, and expects it to end with nothing more to say. */
    void expectEnd() throws Failure {
        session.closeInput();
        Optional<String> more = session.word();
        if (more.isPresent()) {
            String line = lineFrom(more.get());
            session.heard(line);
            throw new Failure(
                    Verdict.WA,
                    "The program printed " + Text.quote(line)
                            + " after it had won. It should stop there, or print to standard error.");
        }
    }

    /** A stray word with the rest of its line, once the program has had a moment to print it. */
    private String lineFrom(String word) {
        session.settle();
        return (word + session.unread().lines().findFirst().orElse("")).strip();
    }

    private String word(String moveSoFar) throws Failure {
        try {
            return session.word()
                    .orElseThrow(() -> new Failure(Verdict.WA, "The program ended before it had guessed the number."));
        } catch (Failure failure) {
            boolean stalled = failure.verdict() == Verdict.ILE || failure.verdict() == Verdict.TLE;
            if (stalled && session.unread().codePoints().anyMatch(point -> !Character.isDigit(point) && point != '-')) {
                session.heard(session.unread());
                throw unreadable(session.unread(), session.unread());
            }
            if (failure.verdict() == Verdict.ILE
                    && !moveSoFar.isEmpty()
                    && session.unread().isEmpty()) {
                throw new Failure(
                        Verdict.ILE,
                        "The program printed only " + Text.quote(moveSoFar)
                                + " and waits for input. A move is a divisor and a guess.");
            }
            throw failure;
        }
    }

    private static Failure unreadable(String word, String line) {
        String advice;
        if (word.startsWith("checkio:")) {
            return new Failure(
                    Verdict.WA,
                    "checkio returned " + Text.quote(word.substring("checkio:".length()))
                            + ". It should return [divisor, guess].");
        } else if (word.matches("[-+]?\\d++")) {
            advice = "is far out of range.";
        } else if (word.matches("[-+]?\\d++\\.\\d*+")) {
            advice = "is not a whole number. Use whole-number division (// in Python, Math.floor in JavaScript).";
        } else if (word.codePoints().anyMatch(Character::isLetter) || word.matches("[>?:]++")) {
            advice = "looks like a prompt or a message. A guesser prints its moves and nothing else; if this program"
                    + " thinks of the number, judge it with: guesswork judge host";
        } else {
            advice = "is not a move. Print whole numbers only, with white space between them.";
        }
        return new Failure(Verdict.WA, "The program printed " + Text.quote(line) + ", which " + advice);
    }
}
