package dev.guesswork.judge.play.site;

import dev.guesswork.core.Range;
import dev.guesswork.judge.play.ReplyWords;

/** Kattis's "guess", which has classic's own words. */
record Kattis() implements Site.Guessing {
    @Override
    public Range range() {
        return new Range(1, 1000);
    }

    @Override
    public int limit() {
        return 10;
    }

    @Override
    public ReplyWords words() {
        return ReplyWords.STANDARD;
    }
}
