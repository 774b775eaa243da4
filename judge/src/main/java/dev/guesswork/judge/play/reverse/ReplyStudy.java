package dev.guesswork.judge.play.reverse;

import dev.guesswork.core.Reply;
import dev.guesswork.judge.play.Comparison;
import dev.guesswork.judge.play.host.Assignment;
import dev.guesswork.judge.play.host.Dialogue;
import dev.guesswork.judge.play.host.Lab;
import dev.guesswork.judge.play.host.Phrasebook;
import dev.guesswork.judge.play.host.Printout;
import dev.guesswork.judge.result.Rejection;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Finds out by trial what to type at one point of a program, if that is its first guess. */
final class ReplyStudy {
    /** Two replies that make a number rise and fall. */
    private record Pair(List<String> up, List<String> down, GuessReader.Fork fork) {}

    private static final List<String> WRONG_KEYS = List.of("9", "z");
    private static final int MOST_PAIRS = 4;
    private static final int MOST_FOLLOW_UPS = 3;
    /** One reply can leave a single number of these. */
    private static final int TINY_RANGE = 4;

    private static final List<Set<String>> OPPOSITES = Stream.of(
                    "h l", "H L", "higher lower", "high low", "y n", "Y N", "yes no", "> <", "+ -")
            .map(pair -> Set.of(pair.split(" ", -1)))
            .toList();

    private final Lab lab;
    private final Assignment assignment;
    private final Approach way;
    /** What followed each reply that was tried, likeliest first. */
    private final Map<List<String>, Printout> trials = new LinkedHashMap<>();

    /** For each reply, what the program had said before its last line. */
    private final Map<List<String>, Instructions> instructions = new HashMap<>();

    ReplyStudy(Lab lab, Assignment assignment, Approach way) {
        this.lab = lab;
        this.assignment = assignment;
        this.way = way;
    }

    /** One under which its guesses move both ways. */
    Optional<ReverseProtocol> protocol() throws Rejection {
        Instructions first = new Instructions(way.text());
        for (boolean isThorough : List.of(false, true)) {
            tryKeys(List.of(), first, isThorough);
            Optional<ReverseProtocol> found = fork();
            if (found.isEmpty() || found.get().correct().isEmpty()) {
                tryFollowUps(isThorough);
                found = fork();
            }
            if (found.isPresent() && (isThorough || !found.get().correct().isEmpty())) {
                return found;
            }
        }
        return oneByOne();
    }

    private void tryFollowUps(boolean isThorough) throws Rejection {
        Set<List<String>> asked = new HashSet<>();
        List<String> noes = Phrasebook.no(way.last().text());
        for (List<String> reply : trials.keySet().stream()
                .sorted(Comparator.comparing(each -> !noes.contains(last(each))))
                .toList()) {
            Printout next = after(reply);
            boolean isTheSameQuestion = way.last().lines().containsAll(next.lines());
            if (reply.size() == 1
                    && isFollowUp(next)
                    && !isTheSameQuestion
                    && asked.size() < MOST_FOLLOW_UPS
                    && asked.add(next.lines())) {
                tryKeys(reply, new Instructions(next.text()), isThorough);
            }
        }
    }

    /** For a program that asks only "Is it 7?", so that one no serves for both directions. */
    private Optional<ReverseProtocol> oneByOne() {
        Optional<List<String>> yes = tried(Phrasebook.yes(way.last().text()))
                .filter(reply -> ReverseGame.isOver(after(reply)))
                .findFirst();
        Optional<List<String>> no = tried(Phrasebook.no(way.last().text()))
                .filter(reply -> movesOn(reply)
                        && after(reply).prompt().equals(way.last().prompt()))
                .findFirst();
        return soleReader()
                .filter(any ->
                        yes.isPresent() && no.isPresent() && assignment.words().isEmpty())
                .map(reader -> new ReverseProtocol(
                        way,
                        no.orElseThrow(),
                        no.orElseThrow(),
                        yes.orElseThrow(),
                        Comparison.THREE_WAY,
                        reader,
                        Set.of(way.last().prompt()),
                        false));
    }

    private Stream<List<String>> tried(List<String> keys) {
        return keys.stream().map(List::of).filter(trials::containsKey);
    }

    /** Whether the game goes on with another number. */
    private boolean movesOn(List<String> reply) {
        List<Figure> known = Figure.in(way.last());
        return !ReverseGame.isOver(after(reply))
                && Figure.in(after(reply)).stream()
                        .anyMatch(figure -> known.stream().noneMatch(seen -> seen.is(figure.floor())));
    }

    /** If the first question has only one number, that is the guess. */
    private Optional<GuessReader> soleReader() {
        Set<String> places = Figure.in(way.last()).stream()
                .filter(figure -> !figure.isBound())
                .map(Figure::place)
                .collect(Collectors.toSet());
        return Optional.of(new GuessReader(places, Set.of())).filter(any -> places.size() == 1);
    }

    /** One that follows the teacher's or the program's own instructions, whatever the program does. */
    Optional<ReverseProtocol> asTold() {
        Optional<List<String>> higher = toldFor(Reply.HIGHER, trials.keySet().stream());
        Optional<List<String>> lower = toldFor(Reply.LOWER, trials.keySet().stream());
        if (higher.isEmpty()
                || lower.isEmpty()
                || Stream.of(higher.get(), lower.get()).anyMatch(this::asksMore)) {
            return Optional.empty();
        }
        return soleReader().map(reader -> protocol(higher.get(), lower.get(), reader, false));
    }

    private boolean asksMore(List<String> reply) {
        return isFollowUp(after(reply))
                && !way.last().lines().containsAll(after(reply).lines());
    }

    /** A run that broke down, if all of them did. */
    Optional<Dialogue> breakdown() throws Rejection {
        return !trials.isEmpty()
                        && trials.values().stream()
                                .allMatch(next -> next.breakdown().isPresent())
                        && assignment.words().isPresent()
                ? Optional.of(run(trials.keySet().iterator().next()))
                : Optional.empty();
    }

    private void tryKeys(List<String> before, Instructions said, boolean isThorough) throws Rejection {
        List<String> keys = assignment
                .words()
                .map(words -> Stream.concat(
                                Stream.of(words.higher(), words.lower(), words.correct()),
                                Phrasebook.no(way.last().text()).stream().limit(isThorough ? 2 : 0))
                        .toList())
                .orElseGet(isThorough ? said::otherKeys : said::offeredKeys);
        for (String key : Stream.concat(
                        keys.stream(),
                        WRONG_KEYS.stream()
                                .filter(wrong ->
                                        keys.stream().anyMatch(key -> key.matches("-?\\d+") == wrong.matches("\\d"))))
                .toList()) {
            List<String> reply = Stream.concat(before.stream(), Stream.of(key)).toList();
            if (!trials.containsKey(reply) && !lab.isExhausted()) {
                trials.put(reply, run(reply).last());
                instructions.put(reply, said);
            }
        }
    }

    /** Whether it asks something more about the same guess. */
    private boolean isFollowUp(Printout next) {
        List<Figure> known = Figure.in(way.last());
        return !ReverseGame.isOver(next)
                && Figure.in(next).stream()
                        .allMatch(figure ->
                                figure.floor() <= 3 || known.stream().anyMatch(seen -> seen.is(figure.floor())));
    }

    private Optional<ReverseProtocol> fork() throws Rejection {
        List<List<String>> replies = new ArrayList<>();
        Set<String> seen = new HashSet<>();
        trials.forEach((reply, next) -> {
            // The count in "I won in 1 guess" is no guess.
            boolean goesOn = !ReverseGame.isOver(next)
                    || (assignment.range().count() <= TINY_RANGE
                            && next.breakdown().isEmpty());
            if (goesOn && seen.add(next.text())) {
                replies.add(reply);
            }
        });
        List<Pair> pairs = new ArrayList<>();
        for (List<String> up : replies) {
            for (List<String> down : replies) {
                GuessReader.Fork.of(way.last(), after(up), after(down), assignment.range())
                        .ifPresent(fork -> pairs.add(new Pair(up, down, fork)));
            }
        }
        pairs.sort(Comparator.comparing(Pair::fork, GuessReader.Fork.likeliestFirst(assignment.range())));
        for (Pair pair : pairs.subList(0, Math.min(pairs.size(), MOST_PAIRS))) {
            if (forksAgain(pair.up(), pair.down(), pair.fork().reader())) {
                return Optional.of(protocol(pair));
            }
        }
        return Optional.empty();
    }

    /** Where the instructions have both replies the other way round, they are followed, and the program will fail. */
    private ReverseProtocol protocol(Pair pair) {
        Optional<List<String>> higher = toldFor(Reply.HIGHER, alike(pair.down()));
        Optional<List<String>> lower = toldFor(Reply.LOWER, alike(pair.up()));
        GuessReader reader = pair.fork().reader();
        return higher.isPresent() && lower.isPresent()
                ? protocol(higher.get(), lower.get(), reader, true)
                : protocol(
                        natural(Reply.HIGHER, pair.up(), pair.down()),
                        natural(Reply.LOWER, pair.down(), pair.up()),
                        reader,
                        false);
    }

    /** A question for a bound also makes the next number rise or fall, but only once. */
    private boolean forksAgain(List<String> up, List<String> down, GuessReader reader) throws Rejection {
        if (ReverseGame.isOver(after(up))) {
            return true;
        }
        Optional<Figure> higher = reader.guessIn(
                run(Stream.concat(up.stream(), up.stream()).toList()).last());
        Optional<Figure> lower = reader.guessIn(
                run(Stream.concat(up.stream(), down.stream()).toList()).last());
        return higher.isEmpty() != lower.isEmpty()
                || (higher.isPresent()
                        && higher.get().value().compareTo(lower.orElseThrow().value()) > 0);
    }

    private ReverseProtocol protocol(List<String> higher, List<String> lower, GuessReader reader, boolean isBackwards) {
        Set<String> prompts = Stream.of(way.last(), after(higher), after(lower))
                .map(Printout::prompt)
                .collect(Collectors.toSet());
        boolean isYesOrNo = Phrasebook.yes(way.last().prompt()).stream()
                        .anyMatch(yes -> higher.equals(List.of(yes)) || lower.equals(List.of(yes)))
                && Phrasebook.isYesOrNo(way.last().prompt());
        List<String> correct = trials.keySet().stream()
                .filter(reply -> ReverseGame.isOver(after(reply))
                        && !after(reply).equals(after(higher))
                        && !after(reply).equals(after(lower)))
                .filter(reply -> assignment
                        .words()
                        .map(words -> last(reply).equals(words.correct()))
                        .orElseGet(() ->
                                isKnown(reply) || (after(reply).breakdown().isEmpty() && !isYesOrNo)))
                .min(Comparator.comparing(reply -> !last(reply).matches("(?i)c|correct|right|y|yes|e|equal|=")))
                .orElse(List.of());
        Comparison comparison = isYesOrNo && correct.isEmpty() ? Comparison.ABOVE_OR_NOT : Comparison.THREE_WAY;
        return new ReverseProtocol(way, higher, lower, correct, comparison, reader, prompts, isBackwards);
    }

    /** Whether the program treats a reply otherwise than a wrong key of its kind. Only then is a crash at it its fault. */
    private boolean isKnown(List<String> reply) {
        List<String> wrong = new ArrayList<>(reply);
        wrong.set(wrong.size() - 1, WRONG_KEYS.get(last(reply).matches("-?\\d+") ? 0 : 1));
        return trials.containsKey(wrong)
                && (!ReverseGame.isOver(after(wrong))
                        || (after(reply).breakdown().isEmpty()
                                && (reply.size() > 1 || !after(reply).equals(after(wrong)))));
    }

    private Optional<List<String>> toldFor(Reply direction, Stream<List<String>> replies) {
        return replies.filter(reply -> assignment
                        .words()
                        .map(words -> words.of(direction).equals(last(reply)))
                        .orElseGet(() -> !last(reply).matches("[aAI]")
                                && Objects.requireNonNull(instructions.get(reply))
                                        .meaningOf(last(reply))
                                        .equals(Optional.of(direction))))
                .findFirst();
    }

    private Stream<List<String>> alike(List<String> reply) {
        return trials.keySet().stream().filter(other -> Figure.in(after(other)).equals(Figure.in(after(reply))));
    }

    private Printout after(List<String> reply) {
        return Objects.requireNonNull(trials.get(reply));
    }

    /** A program that knows the secret may end at a lie, so it gets the top one and then the bottom one. */
    private Dialogue run(List<String> lines) throws Rejection {
        String[] reply = lines.toArray(String[]::new);
        Dialogue high =
                lab.type(way.dialogue().game(), way.answers(assignment.range().max()), reply);
        return way.secretAt().isPresent() && ReverseGame.isOver(high.last())
                ? lab.type(way.dialogue().game(), way.answers(assignment.range().min()), reply)
                : high;
    }

    /** Of the keys that do the same, the one that a person would type. */
    private List<String> natural(Reply direction, List<String> reply, List<String> opposite) {
        return toldFor(direction, alike(reply))
                .or(() -> alike(reply)
                        .filter(key -> !last(key).equals(last(opposite))
                                && OPPOSITES.contains(Set.of(last(key), last(opposite))))
                        .findFirst())
                .orElse(reply);
    }

    private static String last(List<String> reply) {
        return reply.get(reply.size() - 1);
    }
}
