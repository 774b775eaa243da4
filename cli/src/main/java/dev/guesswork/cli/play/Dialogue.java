package dev.guesswork.cli.play;

import dev.guesswork.cli.terminal.Prompter;

/** One way to play one game in words. Its constructor refuses bad settings, before anything is printed. */
interface Dialogue {
    String introduction();

    void playOneGame(Prompter talk);
}
