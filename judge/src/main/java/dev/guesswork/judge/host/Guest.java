package dev.guesswork.judge.host;

import dev.guesswork.judge.run.Failure;
import dev.guesswork.judge.run.Session;
import dev.guesswork.judge.run.Verdict;
import java.util.List;

/** The judge in the player's seat: it types a line only when the program asks for one. */
record Guest(Session session) {
    /** Hears the greeting, and answers the questions that come before the game. */
    static Guest seated(Session session, List<String> answers) throws Failure {
        Guest guest = new Guest(session);
        guest.hear();
        for (int index = 0; index < answers.size() && !session.hasEnded(); index++) {
            guest.say(answers.get(index));
        }
        if (session.hasEnded()) {
            throw new Failure(Verdict.WA, "The program ended without asking for a guess.");
        }
        return guest;
    }

    Speech guess(long number) throws Failure {
        return say(Long.toString(number));
    }

    private Speech say(String line) throws Failure {
        session.send(line);
        return hear();
    }

    private Speech hear() throws Failure {
        String text = session.speech();
        return new Speech(text, session.hasEnded());
    }
}
