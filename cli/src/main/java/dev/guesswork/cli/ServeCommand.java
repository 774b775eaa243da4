package dev.guesswork.cli;

import dev.guesswork.cli.options.HelpOption;
import dev.guesswork.cli.terminal.Streams;
import dev.guesswork.web.Server;
import java.util.concurrent.Callable;
import java.util.concurrent.CountDownLatch;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** Serves the games to browsers until it is stopped. */
@Command(
        description = {
            "Serve the games to a browser.",
            "It prints the address to open, and runs until Ctrl-C. Stopping it loses no game."
        },
        abbreviateSynopsis = true,
        footer = "%nExample: guesswork serve --port 8000")
final class ServeCommand extends HelpOption implements Callable<Integer> {
    private final Streams streams;

    @Option(
            names = "--host",
            paramLabel = "HOST",
            description = "Where to listen (127.0.0.1, this computer alone). 0.0.0.0 lets in everyone on its network.")
    private String host = "127.0.0.1";

    @Option(names = "--port", paramLabel = "N", description = "The port (8080). 0 picks a free one.")
    private int port = 8080;

    ServeCommand(Streams streams) {
        this.streams = streams;
    }

    @Override
    public Integer call() {
        try (Server server = Server.start(host, port)) {
            streams.out().line("Guesswork is ready at " + server.address());
            streams.out().flush();
            new CountDownLatch(1).await();
        } catch (InterruptedException stopped) {
            Thread.currentThread().interrupt();
        }
        return 0;
    }
}
