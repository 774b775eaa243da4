package dev.guesswork.judge.check.host;

import dev.guesswork.judge.play.host.HostRecord;
import dev.guesswork.judge.result.Fault;
import java.util.List;
import java.util.Optional;

/** One thing that a host must get right. Its fault may show in one game, or only in all of them together. */
public interface HostCheck {
    String name();

    default Optional<Fault> in(HostRecord game) {
        return Optional.empty();
    }

    /** A fault here outweighs those of single games. */
    default Optional<Fault> overall(Wins wins) {
        return Optional.empty();
    }

    /** What to say of a program that passed. */
    default List<String> remarks(Wins wins) {
        return List.of();
    }
}
