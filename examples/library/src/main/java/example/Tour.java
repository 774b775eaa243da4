package example;

import dev.guesswork.classic.Classic;
import dev.guesswork.duel.Duel;
import dev.guesswork.duel.DuelRules;
import dev.guesswork.duel.DuelSolver;
import java.util.List;
import org.jspecify.annotations.NullMarked;

/** Plays a game, referees a duel and asks a solver. */
@NullMarked
public final class Tour {
    private Tour() {}

    public static void main(String[] args) {
        var game = Classic.newGame(67);
        System.out.println(game.guess(50) + " " + game.guess(67));

        System.out.println(Duel.referee(35, List.of(55, 20, 36, 35, 34)));

        var rules = DuelRules.standard();
        System.out.println(new DuelSolver(rules).value(rules.start()));
    }
}
