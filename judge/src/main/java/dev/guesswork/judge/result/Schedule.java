package dev.guesswork.judge.result;

import dev.guesswork.core.Effort;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;

/**
 * What a program was to play.
 *
 * @param isSample whether the cases are only some of the exercise's
 * @param par what best play needs over all of the exercise's, if the program guesses and that is known; it can take long
 */
public record Schedule(List<? extends Case> cases, boolean isSample, Supplier<Optional<Effort>> par) {}
