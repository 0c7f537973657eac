import static java.nio.charset.StandardCharsets.US_ASCII;

import java.io.BufferedReader;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.stream.Collectors;

/** Loads a word server that it starts on loopback, in a 16 MB heap and with a copy of the built-in words. */
final class ServerBench {
    private static final InetAddress LOOPBACK = InetAddress.getLoopbackAddress();
    private static final int CLIENTS = 4;
    private static final int WARM_UP = 30_000;
    private static final int ROUNDS = 10;
    private static final int PER_ROUND = 10_000;
    private static final int IDLE_CLIENTS = 2_000;
    private static final int DESCRIPTORS = 64;
    private static final int PATIENCE_MILLIS = 5_000;
    private static final Duration LONGEST_LOAD = Duration.ofSeconds(30);

    private record Load(long nanos, int good) {}

    private final Process server;
    private final int port;
    private final Set<String> replies;
    private final Table table;

    private ServerBench(Process server, Path words, Table table) throws IOException {
        this.server = server;
        this.table = table;
        this.replies =
                Files.readAllLines(words).stream().map(word -> word + "\n").collect(Collectors.toSet());
        BufferedReader greeting = server.inputReader();
        greeting.readLine();
        this.port = Integer.parseInt(greeting.readLine().replace("Port: ", ""));
    }

    static void measure(Path jar, Path scratch, Table table) throws Exception {
        Path words = Files.copy(Path.of("words", "hangman.txt"), scratch.resolve("served.txt"));
        Process server = start(jar, words);
        try {
            table.heading("The word server, in `-Xmx16m`");
            ServerBench bench = new ServerBench(server, words, table);
            bench.throughput();
            bench.talkativeClients();
            bench.idleClients();
            bench.noDescriptorsLeft();
            bench.editedFile(words);
        } finally {
            server.destroy();
        }
    }

    private static Process start(Path jar, Path words) throws IOException {
        List<String> command = new ArrayList<>(List.of(Bench.JAVA, "-Xmx16m", "-jar", jar.toString(), "wordserver"));
        command.addAll(List.of("--file", words.toString(), "--bind", LOOPBACK.getHostAddress(), "--port", "0"));
        return new ProcessBuilder(command)
                .redirectError(ProcessBuilder.Redirect.DISCARD)
                .start();
    }

    /** The two servers take turns, so that whatever else the machine is doing falls on both. */
    private void throughput() throws Exception {
        try (ServerSocket bare = startBareLoop()) {
            load(bare.getLocalPort(), WARM_UP, "");
            load(port, WARM_UP, "");
            long bareNanos = 0;
            long nanos = 0;
            int good = 0;
            for (int round = 0; round < ROUNDS; round++) {
                bareNanos += load(bare.getLocalPort(), PER_ROUND, "").nanos();
                Load load = load(port, PER_ROUND, "");
                nanos += load.nanos();
                good += load.good();
            }
            int all = ROUNDS * PER_ROUND;
            double ratio = (double) bareNanos / nanos;
            table.row(
                    "Connections a second",
                    Table.format("%.2fx, %,.0f", ratio, all * 1e9 / nanos),
                    Table.format("bare loop %,.0f", all * 1e9 / bareNanos),
                    "0.9x or more",
                    ratio >= 0.9);
            reportReplies("Right replies", good, all);
        }
    }

    private void talkativeClients() throws Exception {
        int good = load(port, PER_ROUND, "hello\r\n").good();
        reportReplies("Right replies and clean ends, for clients that speak first", good, PER_ROUND);
    }

    private void reportReplies(String what, int good, int all) {
        table.row(what, Table.format("%,d of %,d", good, all), "", "all", good == all);
    }

    private void idleClients() throws IOException {
        answerInACrowd(Table.format("Slowest of 20 answers beside %,d idle clients", IDLE_CLIENTS), IDLE_CLIENTS);
    }

    private void answerInACrowd(String what, int crowd) throws IOException {
        double alone = slowestAnswerMillis();
        List<Socket> idle = connect(crowd);
        double crowded = slowestAnswerMillis();
        table.row(
                what,
                Table.format("%.1f ms", crowded),
                Table.format("alone %.1f ms", alone),
                "under 500 ms",
                crowded < 500);
        close(idle);
    }

    /** First idle clients use up a small allowance; then there is none at all, while a client waits. */
    private void noDescriptorsLeft() throws Exception {
        limitDescriptors(DESCRIPTORS);
        answerInACrowd("The same with " + DESCRIPTORS + " descriptors and ten times as many clients", 10 * DESCRIPTORS);

        limitDescriptors(0);
        try (Socket waiting = connectTo(port)) {
            Thread.sleep(1000);
            long before = cpuMillis();
            Thread.sleep(2000);
            double percent = (cpuMillis() - before) / 20.0;
            boolean starved = waiting.getInputStream().available() == 0;
            limitDescriptors(DESCRIPTORS);
            table.row(
                    "Processor use with no descriptor, while a client waits",
                    Table.format("%.1f%%", percent),
                    "spinning is 100%",
                    "under 10%, then answers",
                    starved && percent < 10 && replies.contains(reply(waiting)));
        }
    }

    private void editedFile(Path words) throws Exception {
        Files.writeString(words, "rewritten\n");
        reportPickUp("rewritten");
        Path replacement = Files.writeString(words.resolveSibling("replacement.txt"), "replaced\n");
        Files.move(replacement, words, StandardCopyOption.ATOMIC_MOVE);
        reportPickUp("replaced");
    }

    private void reportPickUp(String word) throws InterruptedException {
        long start = System.nanoTime();
        long millis = 0;
        while (!ask(port, "").equals(word + "\n") && millis < PATIENCE_MILLIS) {
            Thread.sleep(10);
            millis = (System.nanoTime() - start) / 1_000_000;
        }
        table.row("A " + word + " word file is in use after", millis + " ms", "", "under 2,000 ms", millis < 2000);
    }

    private static ServerSocket startBareLoop() throws IOException {
        ServerSocket listener = new ServerSocket(0, 4096, LOOPBACK);
        byte[] reply = "peace\n".getBytes(US_ASCII);
        new Thread(() -> {
                    while (!listener.isClosed()) {
                        try (Socket client = listener.accept()) {
                            client.getOutputStream().write(reply);
                        } catch (IOException closed) {
                            // The loop's test ends it.
                        }
                    }
                })
                .start();
        return listener;
    }

    private Load load(int port, int requests, String greeting) throws Exception {
        long start = System.nanoTime();
        Callable<Integer> client = () -> {
            int good = 0;
            for (int i = 0; i < requests / CLIENTS && System.nanoTime() - start < LONGEST_LOAD.toNanos(); i++) {
                good += replies.contains(ask(port, greeting)) ? 1 : 0;
            }
            return good;
        };
        ExecutorService clients = Executors.newFixedThreadPool(CLIENTS);
        int good = 0;
        for (Future<Integer> result : clients.invokeAll(Collections.nCopies(CLIENTS, client))) {
            good += result.get();
        }
        clients.shutdown();
        return new Load(System.nanoTime() - start, good);
    }

    private double slowestAnswerMillis() {
        double slowest = 0;
        for (int i = 0; i < 20; i++) {
            long start = System.nanoTime();
            if (!replies.contains(ask(port, ""))) {
                return Double.POSITIVE_INFINITY;
            }
            slowest = Math.max(slowest, (System.nanoTime() - start) / 1e6);
        }
        return slowest;
    }

    private static String ask(int port, String greeting) {
        try (Socket socket = connectTo(port)) {
            socket.getOutputStream().write(greeting.getBytes(US_ASCII));
            return reply(socket);
        } catch (IOException lost) {
            return "";
        }
    }

    private static String reply(Socket socket) throws IOException {
        return new String(socket.getInputStream().readNBytes(64), US_ASCII);
    }

    private List<Socket> connect(int count) throws IOException {
        List<Socket> sockets = new ArrayList<>();
        while (sockets.size() < count) {
            sockets.add(connectTo(port));
        }
        return sockets;
    }

    private static Socket connectTo(int port) throws IOException {
        Socket socket = new Socket();
        socket.setSoTimeout(PATIENCE_MILLIS);
        socket.connect(new InetSocketAddress(LOOPBACK, port), PATIENCE_MILLIS);
        return socket;
    }

    private static void close(List<Socket> sockets) throws IOException {
        for (Socket socket : sockets) {
            socket.close();
        }
    }

    private void limitDescriptors(int count) throws IOException, InterruptedException {
        Process prlimit = new ProcessBuilder("prlimit", "--pid=" + server.pid(), "--nofile=" + count + ":").start();
        if (prlimit.waitFor() != 0) {
            throw new IOException("prlimit could not limit the server's descriptors");
        }
    }

    private long cpuMillis() {
        return server.info().totalCpuDuration().orElseThrow().toMillis();
    }
}
