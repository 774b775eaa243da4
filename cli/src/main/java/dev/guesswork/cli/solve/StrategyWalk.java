package dev.guesswork.cli.solve;

import dev.guesswork.cli.solve.Strategy.Game;
import dev.guesswork.cli.solve.Strategy.Node;
import dev.guesswork.core.Host;
import dev.guesswork.core.Position;
import dev.guesswork.core.Solver;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.DoubleConsumer;
import java.util.function.Function;
import java.util.function.LongFunction;
import org.jspecify.annotations.Nullable;

/** Plays every game at once against its host, and asks the solver only once wherever games have run alike. */
record StrategyWalk<P extends Position<P, M, R>, M, R>(
        Solver<P, M, ?> solver,
        LongFunction<Host<P, M, R>> hosts,
        Function<M, String> moveText,
        Function<R, String> replyText) {

    /** A start position, its name, and what follows the secret in the names of its cases. */
    record Opening<P>(String name, String suffix, P start) {}

    /** Games that have run alike so far. */
    private record Branch<P>(@Nullable Node parent, String reply, P position, List<Long> secrets) {}

    Strategy from(List<Opening<P>> openings, DoubleConsumer progress) {
        long total = 0;
        for (Opening<P> opening : openings) {
            total += opening.start().count();
        }
        List<Node> nodes = new ArrayList<>();
        List<Game> games = new ArrayList<>();
        // A stack of our own, because a strategy can be thousands of moves deep.
        Deque<Branch<P>> pending = new ArrayDeque<>();
        for (Opening<P> opening : openings) {
            P start = opening.start();
            pending.push(new Branch<>(
                    null, opening.name(), start, start.numbers().boxed().toList()));
            while (!pending.isEmpty()) {
                Branch<P> branch = pending.pop();
                Node parent = branch.parent();
                if (parent != null && branch.position().isOver()) {
                    for (long secret : branch.secrets()) {
                        games.add(new Game(secret, opening.suffix(), parent));
                    }
                    progress.accept((double) games.size() / total);
                } else {
                    M move = solver.best(branch.position());
                    Node node = new Node(
                            nodes.size(),
                            parent,
                            parent == null ? 0 : parent.depth() + 1,
                            branch.reply(),
                            moveText.apply(move));
                    nodes.add(node);
                    split(branch, move, node, pending);
                }
            }
        }
        games.sort(Comparator.comparingLong(Game::secret));
        return new Strategy(nodes, games);
    }

    private void split(Branch<P> branch, M move, Node node, Deque<Branch<P>> pending) {
        Map<R, List<Long>> byReply = new LinkedHashMap<>();
        for (Long secret : branch.secrets()) {
            R reply = hosts.apply(secret).reply(branch.position(), move);
            byReply.computeIfAbsent(reply, first -> new ArrayList<>()).add(secret);
        }
        // The smallest secrets come off the stack first, so that they are drawn on the left.
        var entries = new ArrayList<>(byReply.entrySet());
        Collections.reverse(entries);
        for (Map.Entry<R, List<Long>> entry : entries) {
            P after = branch.position().after(move, entry.getKey());
            pending.push(new Branch<>(node, replyText.apply(entry.getKey()), after, entry.getValue()));
        }
    }
}
