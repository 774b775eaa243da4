package dev.guesswork.cli.play;

import dev.guesswork.cli.options.Notation;
import dev.guesswork.cli.terminal.Colour;
import dev.guesswork.cli.terminal.Prompter;
import dev.guesswork.core.Host;
import dev.guesswork.core.Match;
import dev.guesswork.core.Reply;
import dev.guesswork.duel.Duel;
import dev.guesswork.duel.DuelPosition;
import dev.guesswork.duel.DuelRules;
import dev.guesswork.duel.DuelSolver;
import dev.guesswork.duel.Player;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The duel in words, with the computer on any side that no person plays. */
final class DuelDialogue implements Dialogue {
    private final DuelRules rules;
    private final Secrets secrets;
    private final Set<Player> people;
    private final boolean coach;
    private @Nullable DuelSolver solver;

    DuelDialogue(PlayOptions options) {
        rules = options.rules().duel();
        secrets = options.secrets();
        people = options.people();
        coach = options.hasCoach();
        // Two people can play past the solver's limit, as long as nothing needs the solver.
        solver = coach || people.size() == 1 ? new DuelSolver(rules) : null;
    }

    @Override
    public String introduction() {
        String rig = rules.isFair()
                ? "The referee is fair."
                : "The referee is rigged: when Jerry hits the number, it moves to a neighbour if one is still possible.";
        Player side = people.iterator().next();
        String sides =
                people.size() == 1 ? "You are " + side + ", and I am " + side.opponent() + "." : "You play both sides.";
        return "Tom and Jerry take turns to guess a whole number from " + rules.range() + ", and whoever hears"
                + " \"Correct!\" wins. " + rig + " " + sides;
    }

    @Override
    public void playOneGame(Prompter talk) {
        Host<DuelPosition, Long, Reply> host = Duel.host(rules, secrets.next());
        var match = rules.newMatch();
        talk.say("The referee has a number.");
        while (!match.isOver()) {
            Reply reply = match.play(guess(talk, match.position()), host);
            talk.say(Moves.colour(reply), Notation.spoken(reply));
        }
        Player winner = match.position().player();
        talk.say(people.contains(winner) ? Colour.GOOD : Colour.BAD, winner + " wins.");
        revealShifts(talk, match, host);
        for (Player player : Player.values()) {
            if (coach && people.contains(player)) {
                ReviewTable.show(
                        talk,
                        "Review for " + player,
                        Duel.coach(solver(), player).score(match));
            }
        }
    }

    private long guess(Prompter talk, DuelPosition position) {
        if (!people.contains(position.player())) {
            long guess = solver().best(position);
            talk.say(position.player() + " guesses " + guess + ".");
            return guess;
        }
        return Moves.ask(
                talk,
                position.player() + ", what is your guess (" + position.valid() + ")? ",
                position,
                Moves.numberFrom(position.valid()),
                () -> "A best guess is " + solver().best(position) + ".");
    }

    private static void revealShifts(
            Prompter talk, Match<DuelPosition, Long, Reply> match, Host<DuelPosition, Long, Reply> host) {
        long start = host.reveal(match.start());
        talk.say("The number "
                + (start == host.reveal(match.position())
                        ? "was " + start + " all along."
                        : "started as " + start + "."));
        for (int index = 0; index < match.turns().size(); index++) {
            long before = host.reveal(match.turns().get(index).before());
            long after = host.reveal(match.turns().get(index).after());
            if (before != after) {
                talk.say(
                        Colour.NOTICE,
                        "On turn " + (index + 1) + " Jerry hit " + before + ", and the referee moved it to " + after
                                + ".");
            }
        }
    }

    private DuelSolver solver() {
        if (solver == null) {
            solver = new DuelSolver(rules);
        }
        return solver;
    }
}
