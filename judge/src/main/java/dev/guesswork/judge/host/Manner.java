package dev.guesswork.judge.host;

import java.util.List;

/**
 * All that the judge must know to play against one program.
 *
 * @param answers what to type before the first guess
 */
record Manner(List<String> answers, Wording wording) {}
