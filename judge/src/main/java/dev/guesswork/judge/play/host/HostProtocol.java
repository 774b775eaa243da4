package dev.guesswork.judge.play.host;

import java.util.List;

/**
 * What is typed to one program and how its replies are read, as {@link ProtocolLearner} found out.
 *
 * @param answers what to type before the first guess
 */
public record HostProtocol(List<String> answers, HintClassifier hints) {}
