package dev.guesswork.cli.options;

import picocli.CommandLine.Option;

/** The flag that every command has. */
public class HelpOption {
    @Option(
            names = {"-h", "--help"},
            usageHelp = true,
            description = "Show this help.")
    @SuppressWarnings("UnusedVariable") // picocli answers it.
    private boolean help;
}
