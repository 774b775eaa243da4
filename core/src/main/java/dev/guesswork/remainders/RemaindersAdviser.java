package dev.guesswork.remainders;

import dev.guesswork.internal.Adviser;
import dev.guesswork.internal.Words;

/** Names the plainest way in which a move falls short of a best one. */
final class RemaindersAdviser implements Adviser<RemaindersPosition, Move, Answer> {
    @Override
    public String onMistake(RemaindersPosition position, Move move, Move best) {
        String left = "with " + Words.grouped(position.count()) + " left, ";
        if (groups(position, move) < groups(position, best)) {
            return "Pick a divisor that sorts the numbers into many small groups: " + left + "dividing by "
                    + best.divisor() + " makes " + groups(position, best) + " groups, and dividing by " + move.divisor()
                    + " only " + groups(position, move) + ".";
        }
        if (!position.contains(move.guess())) {
            return "Only guess numbers that are still possible, because " + move.guess()
                    + " had already been ruled out.";
        }
        if (mostLeft(position, best) < mostLeft(position, move)) {
            return "Keep the biggest group small: " + left + wording(best) + " leaves at most "
                    + Words.grouped(mostLeft(position, best)) + ", and " + wording(move) + " can leave "
                    + Words.grouped(mostLeft(position, move)) + ".";
        }
        return "Think one turn ahead: " + left + wording(best)
                + " leaves groups that take fewer guesses to finish than " + wording(move) + " does.";
    }

    private static long groups(RemaindersPosition position, Move move) {
        return position.numbers()
                .map(number -> Math.floorMod(number, move.divisor()))
                .distinct()
                .count();
    }

    private static long mostLeft(RemaindersPosition position, Move move) {
        return position.replies(move).stream()
                .mapToLong(answer -> position.after(move, answer).count())
                .max()
                .orElseThrow();
    }

    private static String wording(Move move) {
        return "guessing " + move.guess() + " with divisor " + move.divisor();
    }
}
