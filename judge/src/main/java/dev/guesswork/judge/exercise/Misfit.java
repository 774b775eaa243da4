package dev.guesswork.judge.exercise;

import dev.guesswork.classic.ClassicRules;
import dev.guesswork.core.Range;
import dev.guesswork.judge.build.ProgramKind;
import dev.guesswork.judge.play.GuesserCase;
import dev.guesswork.judge.play.ReplyWords;
import dev.guesswork.judge.play.Runner;
import dev.guesswork.judge.play.host.Printout;
import dev.guesswork.judge.play.site.Site;
import dev.guesswork.judge.play.site.Sites;
import dev.guesswork.judge.result.Advice;
import dev.guesswork.judge.result.Rejection;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.LongStream;
import java.util.stream.Stream;

/** Finds out whether a program that fails was written for another range or another dialogue, by playing it in those. */
final class Misfit {
    private static final int SMALLEST_RANGE = 10;
    private static final List<String> OTHER_WORDS =
            List.of("higher,lower,correct", "Higher,Lower,Correct", "HIGHER,LOWER,CORRECT");

    private final Runner runner;
    private final DialogueExercise exercise;
    private final Range range;

    Misfit(Runner runner, DialogueExercise exercise) {
        this.runner = runner;
        this.exercise = exercise;
        this.range = exercise.terms().range();
    }

    Optional<Advice> advice() throws Rejection {
        String first = runner.play(
                GuesserCase.ADVERSARY,
                (game, conversation) -> conversation.line().orElseGet(conversation::unread));
        Optional<Range> own = Printout.numbersIn(first).stream().findFirst().flatMap(this::halvedBy);
        boolean hasThisRange = own.filter(other -> !isNear(other, range)).isEmpty();
        if (hasThisRange && winsIn(exercise)) {
            return Optional.empty();
        }
        Optional<String> misreading = exercise.misreading(runner);
        Optional<Advice> other = otherDialogue(hasThisRange ? range : own.orElseThrow(), own.isEmpty());
        if (other.isEmpty() && first.codePoints().anyMatch(Character::isLetter)) {
            return Optional.of(new Advice(
                    "It seems to talk to a person. The exercise is reverse if it guesses, and host if it thinks of the number.",
                    List.of(
                            arguments("reverse", List.of(), range, Range.STANDARD),
                            arguments("host", List.of(), range, Range.STANDARD))));
        }
        return other.map(advice -> new Advice(
                        misreading.map(text -> text + " ").orElse("") + advice.text(), advice.alternatives()))
                .or(() -> misreading.map(Advice::of));
    }

    /** The range of which a first guess is the middle, with the roundest end. */
    private Optional<Range> halvedBy(long guess) {
        return LongStream.rangeClosed(-1, 2)
                .map(off -> 2 * guess - range.min() + off)
                .filter(max -> max - range.min() >= SMALLEST_RANGE - 1 && max <= Range.LIMIT)
                .boxed()
                .min(Comparator.comparing((Long max) -> max % 10 != 0).thenComparing(max -> max % 2 != 0))
                .map(max -> new Range(range.min(), max));
    }

    /** A program that has printed no number may be waiting to be told a site's range. */
    private Optional<Advice> otherDialogue(Range own, boolean isSilent) throws Rejection {
        String reach = own.equals(range) ? "" : "the range " + own;
        for (String words : OTHER_WORDS) {
            if (!isSilent
                    && winsIn(new ClassicExercise(ClassicRules.standard().withRange(own), ReplyWords.parse(words)))) {
                boolean isStandard = ReplyWords.parse(words).equals(ReplyWords.STANDARD);
                List<List<String>> commands = new ArrayList<>();
                commands.add(
                        arguments("classic", isStandard ? List.of() : List.of("--words", words), own, Range.STANDARD));
                Sites.ALL.stream()
                        .filter(site -> site instanceof Site.Guessing guessing
                                && guessing.words().equals(ReplyWords.parse(words))
                                && site.range().equals(own))
                        .forEach(site -> commands.add(List.of("classic", "--site", site.name())));
                return Optional.of(found(
                        isStandard && !reach.isEmpty() ? "" : "the replies " + words.replace(",", ", "),
                        reach,
                        commands));
            }
        }
        for (Site site : Sites.ALL) {
            Range its = isSilent || isNear(own, site.range()) ? site.range() : own;
            DialogueExercise other =
                    DialogueExercise.of(site, ClassicRules.standard().withRange(its));
            if (other.terms().kind() == ProgramKind.PLAIN && winsIn(other)) {
                List<String> arguments = arguments("classic", List.of("--site", site.name()), its, site.range());
                return Optional.of(found(site.name() + "'s dialogue", isSilent ? "" : reach, List.of(arguments)));
            }
        }
        return Optional.empty();
    }

    private static Advice found(String dialogue, String reach, List<List<String>> commands) {
        List<String> differences =
                Stream.of(dialogue, reach).filter(part -> !part.isEmpty()).toList();
        return new Advice("It seems to be written for " + String.join(" and ", differences) + ".", commands);
    }

    /** Near both ends, but not at them, where the program may have a slip of its own. */
    private boolean winsIn(DialogueExercise other) throws Rejection {
        Range its = other.terms().range();
        long margin = its.count() / SMALLEST_RANGE;
        for (long secret : List.of(its.min() + margin, its.max() - margin)) {
            if (runner.play(new GuesserCase(secret, 0, false), other::play)
                    .checks()
                    .get(0)
                    .fault()
                    .isPresent()) {
                return false;
            }
        }
        return true;
    }

    private static boolean isNear(Range one, Range other) {
        return one.min() == other.min() && Math.abs(one.max() - other.max()) <= 2;
    }

    static List<String> arguments(String exercise, List<String> flags, Range range, Range usual) {
        List<String> arguments = new ArrayList<>(List.of(exercise));
        arguments.addAll(flags);
        arguments.addAll(range.min() == usual.min() ? List.of() : List.of("--min", "" + range.min()));
        arguments.addAll(range.max() == usual.max() ? List.of() : List.of("--max", "" + range.max()));
        return arguments;
    }
}
