package dev.guesswork.benchmarks;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.lang.ProcessBuilder.Redirect;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpRequest.BodyPublishers;
import java.net.http.HttpResponse;
import java.net.http.HttpResponse.BodyHandlers;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Queue;
import java.util.concurrent.Callable;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.CyclicBarrier;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/**
 * Plays against {@code guesswork serve} on loopback, under a 256 MiB heap. Players follow the hints and never pause.
 * An error of any kind, or a game that is not won, ends the benchmark.
 */
final class WebLoad {
    private static final int PLAYERS = 300;
    private static final int MOST_MOVES = 100;
    private static final List<String> GAMES = List.of("classic", "duel", "remainders");
    private static final Pattern SETTINGS = Pattern.compile("\"settings\":(\\{.*?})");
    private static final Pattern HINT = Pattern.compile("\"hint\":(?:\\{\"divisor\":(\\d+),\"guess\":)?(\\d+)");

    /** A slow request: both reviews of a duel with as many moves as a game may have. */
    private static final String LARGEST = request(
            "{\"game\":\"duel\",\"mode\":\"both\",\"max\":1000,\"secret\":1000}",
            IntStream.rangeClosed(1, 1000).boxed().toList());

    private interface Player {
        void play(int number) throws IOException, InterruptedException;
    }

    private final HttpClient http =
            HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();
    private final Queue<Double> waits = new ConcurrentLinkedQueue<>();
    private final ExecutorService threads = Executors.newCachedThreadPool();
    private final Process server;
    private final URI api;

    private WebLoad(Process server) throws IOException {
        this.server = server;
        String ready = server.inputReader(UTF_8).readLine();
        this.api = URI.create(ready.substring(ready.indexOf("http://127.0.0.1:")) + "api/play");
    }

    static void run() throws Exception {
        ProcessBuilder serve = new ProcessBuilder(Commands.guesswork("serve --host 127.0.0.1 --port 0"));
        serve.environment().put("GUESSWORK_JAVA_OPTS", "-Xmx256m -XX:+ExitOnOutOfMemoryError");
        Process server = serve.redirectError(Redirect.INHERIT).start();
        try {
            new WebLoad(server).measure();
        } finally {
            server.destroy();
        }
    }

    private void measure() throws Exception {
        try {
            atOnce("300 players, 12 games each, on a cold server", PLAYERS, number -> playStandard(12));
            atOnce("300 players, 12 games each", PLAYERS, number -> playStandard(12));
            atOnce("one player, 300 games", 1, number -> playStandard(300));
            besideTheLargestSolve("one player, 300 games", 1, number -> playStandard(300));
            besideTheLargestSolve("300 players, 12 games each", PLAYERS, number -> playStandard(12));
            atOnce("the largest solve, 20 times in a row", 1, number -> askLargest(20));
            atOnce("the largest solve, by 300 players", PLAYERS, number -> askLargest(1));
            for (int round = 0; round < 3; round++) {
                int first = round * 2000;
                atOnce("2,000 ranges not seen before", 20, number -> playRanges(first + 100 * number, 100));
                Report.line("    live heap afterwards: %.1f MiB", liveMebibytes());
            }
        } finally {
            threads.shutdownNow();
        }
    }

    private void atOnce(String name, int players, Player player) throws InterruptedException, ExecutionException {
        CyclicBarrier gun = new CyclicBarrier(players);
        List<Callable<Integer>> all = IntStream.range(0, players)
                .<Callable<Integer>>mapToObj(number -> () -> {
                    gun.await();
                    player.play(number);
                    return number;
                })
                .toList();
        waits.clear();
        long start = System.nanoTime();
        for (Future<Integer> done : threads.invokeAll(all)) {
            done.get();
        }
        double seconds = (System.nanoTime() - start) / 1e9;
        List<Double> sorted = waits.stream().sorted().toList();
        int count = sorted.size();
        Report.line(
                "%6d requests in %4.1f s; median %6.1f ms, 99%% %6.1f ms, longest %5.0f ms  %s",
                count, seconds, sorted.get(count / 2), sorted.get(count * 99 / 100), sorted.get(count - 1), name);
    }

    /** One more player asks for the largest solve again and again. Those requests are left out of the figures. */
    private void besideTheLargestSolve(String name, int players, Player player) throws Exception {
        AtomicBoolean done = new AtomicBoolean();
        Future<Integer> greedy = threads.submit(() -> {
            int solves = 0;
            for (; !done.get(); solves++) {
                post(LARGEST);
            }
            return solves;
        });
        try {
            atOnce(name + ", beside the largest solve", players, player);
        } finally {
            done.set(true);
        }
        Report.line("    largest solves meanwhile: %d", greedy.get());
    }

    private void askLargest(int times) throws IOException, InterruptedException {
        for (int time = 0; time < times; time++) {
            requireWin(timed(LARGEST));
        }
    }

    private void playStandard(int games) throws IOException, InterruptedException {
        for (int game = 0; game < games; game++) {
            play(game, 1, 100);
        }
    }

    private void playRanges(int first, int games) throws IOException, InterruptedException {
        for (int game = first; game < first + games; game++) {
            play(game, game, game + 500 + game % 500);
        }
    }

    private void play(int game, int min, int max) throws IOException, InterruptedException {
        List<String> moves = new ArrayList<>();
        String wanted = String.format(
                Locale.ROOT, "{\"game\":\"%s\",\"min\":%d,\"max\":%d}", GAMES.get(game % GAMES.size()), min, max);
        String view = timed(request(wanted, moves));
        String settings =
                SETTINGS.matcher(view).results().findFirst().orElseThrow().group(1);
        for (Matcher hint = HINT.matcher(view); moves.size() < MOST_MOVES && hint.find(); hint.reset(view)) {
            moves.add(hint.group(1) == null ? hint.group(2) : "\"" + hint.group(1) + ":" + hint.group(2) + "\"");
            view = timed(request(settings, moves));
        }
        requireWin(view);
    }

    private String timed(String body) throws IOException, InterruptedException {
        long start = System.nanoTime();
        String view = post(body);
        waits.add((System.nanoTime() - start) / 1e6);
        return view;
    }

    private String post(String body) throws IOException, InterruptedException {
        HttpRequest request = HttpRequest.newBuilder(api)
                .timeout(Duration.ofMinutes(1))
                .POST(BodyPublishers.ofString(body))
                .build();
        HttpResponse<String> response = http.send(request, BodyHandlers.ofString());
        if (response.statusCode() != 200) {
            throw new IllegalStateException("Status " + response.statusCode() + ": " + response.body());
        }
        return response.body();
    }

    /** A class histogram collects the garbage first, and ends with the total of what is left. */
    private double liveMebibytes() throws IOException {
        String jcmd = Path.of(Commands.JAVA).resolveSibling("jcmd").toString();
        Process histogram = new ProcessBuilder(jcmd, String.valueOf(server.pid()), "GC.class_histogram").start();
        String report = new String(histogram.getInputStream().readAllBytes(), UTF_8).strip();
        return Long.parseLong(report.substring(report.lastIndexOf(' ') + 1)) / 1048576.0;
    }

    private static String request(String settings, List<?> moves) {
        return "{\"settings\":" + settings + ",\"moves\":" + moves + "}";
    }

    private static void requireWin(String view) {
        if (!view.contains("\"won\":true")) {
            throw new IllegalStateException("A game was not played to a win: " + view);
        }
    }
}
