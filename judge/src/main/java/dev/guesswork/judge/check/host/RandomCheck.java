package dev.guesswork.judge.check.host;

import dev.guesswork.judge.result.Fault;
import java.util.List;
import java.util.Optional;

/**
 * The secret differs between runs of the program.
 *
 * @param answers what the judge types before the first guess
 */
public record RandomCheck(List<String> answers) implements HostCheck {
    @Override
    public String name() {
        return "random";
    }

    @Override
    public Optional<Fault> overall(Wins wins) {
        if (!wins.haveOneSecret()) {
            return Optional.empty();
        }
        long secret = wins.distinct().get(0).secret();
        return Optional.of(
                answers.contains(Long.toString(secret))
                        ? Fault.Kind.CANNOT_TELL.because(
                                "The program seems to ask for the secret instead of picking one. Play it by hand.")
                        : Fault.Kind.WRONG_SECRET.because("The secret is always " + secret
                                + ". Pick it at random; in C or C++, call srand(time(NULL)) first."));
    }
}
