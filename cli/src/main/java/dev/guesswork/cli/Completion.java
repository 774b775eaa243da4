package dev.guesswork.cli;

import dev.guesswork.cli.terminal.Streams;
import picocli.AutoComplete;

/** Prints the completion script for bash and zsh, which the build puts in the archive. */
final class Completion {
    private Completion() {}

    public static void main(String[] args) {
        Streams streams = Streams.system();
        streams.out().print(AutoComplete.bash("guesswork", Overview.withAllCommands(streams)));
        streams.out().flush();
    }
}
