package dev.guesswork.replay;

import dev.guesswork.core.Host;
import dev.guesswork.core.Match;
import dev.guesswork.core.Reply;
import dev.guesswork.duel.Duel;
import dev.guesswork.duel.DuelPosition;
import dev.guesswork.duel.DuelRules;
import dev.guesswork.duel.DuelSolver;
import dev.guesswork.duel.Player;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Duel. A move is a guess for a side that people play; the computer's guesses follow from the position alone. */
final class DuelAdapter implements Adapter {
    private static final int MOST_NUMBERS = 2_000_000_000;

    /** The sides that people play. */
    private enum Sides {
        TOM,
        JERRY,
        BOTH;

        boolean include(Player player) {
            return this == BOTH || (this == TOM) == (player == Player.TOM);
        }
    }

    private final Sides people;
    private final DuelRules rules;
    private final Host<DuelPosition, Long, Reply> host;
    private final DuelSolver solver;

    DuelAdapter(Settings settings) {
        people = settings.mode(Sides.class);
        rules = DuelRules.standard().withRange(settings.range(MOST_NUMBERS)).withFair(settings.flag("fair"));
        solver = new DuelSolver(rules);
        host = Duel.host(rules, settings.secret(rules.range(), this::givesPeopleATurn));
    }

    /** The computer as Tom opens with the same guess every time, and must not be handed the game by a draw. */
    private boolean givesPeopleATurn(long secret) {
        return people.include(Player.TOM) || rules.range().count() == 1 || secret != solver.best(rules.start());
    }

    @Override
    public View play(List<String> guesses) {
        var match = rules.newMatch();
        letComputerMove(match);
        for (String guess : guesses) {
            match.play(Input.number(guess), host);
            letComputerMove(match);
        }
        DuelPosition position = match.position();
        View view = new View(match, turns(match), List.of(position.valid())).with("player", position.player());
        if (!match.isOver()) {
            return view.with("hint", solver.best(position));
        }
        List<Fields> reviews = Arrays.stream(Player.values())
                .filter(people::include)
                .map(player ->
                        ReviewView.ofSide(player, Duel.coach(solver, player).score(match)))
                .toList();
        return view.ending(host.reveal(position), turns(rules.newMatch().playOut(solver, host)), reviews)
                .with("shifts", shifts(match))
                .with("par", solver.value(match.start()).probability().doubleValue());
    }

    private void letComputerMove(Match<DuelPosition, Long, Reply> match) {
        if (!match.isOver() && !people.include(match.position().player())) {
            match.play(solver.best(match.position()), host);
        }
    }

    /** The turns, counted from 1, on which the referee moved the secret. */
    private List<Fields> shifts(Match<DuelPosition, Long, Reply> match) {
        List<Fields> shifts = new ArrayList<>();
        for (int index = 0; index < match.turns().size(); index++) {
            var turn = match.turns().get(index);
            long from = host.reveal(turn.before());
            long to = host.reveal(turn.after());
            if (from != to) {
                shifts.add(
                        new Fields().with("turn", index + 1).with("from", from).with("to", to));
            }
        }
        return shifts;
    }

    private static List<Fields> turns(Match<DuelPosition, Long, Reply> match) {
        return match.turns().stream()
                .map(turn -> View.turn(
                        turn.before().player(),
                        turn.move(),
                        turn.reply(),
                        turn.after().count()))
                .toList();
    }
}
