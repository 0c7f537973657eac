import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.concurrent.locks.LockSupport;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Kills real games with SIGKILL at random moments, and checks that each resumes within one turn of where it was. The
 * games run on a pseudo-terminal, for which this needs util-linux's "script". Exits 1 if any game was lost.
 *
 * <p>Usage: java scripts/KillGames.java [KILLS [JAR]] (200 kills and target/games.jar unless given)
 */
public final class KillGames {
    private static final String JAVA =
            Path.of(System.getProperty("java.home"), "bin", "java").toString();
    private static final int MOST_NANOS_TO_THE_KILL = 30_000_000;
    private static final int DRAGON_MOVES = 60;

    /** A seeded game that its moves do not end. {@code probe} shows all of its state and changes none. */
    private record Game(String name, String flags, String prompt, List<String> moves, String probe, Pattern state) {}

    private final Path jar;
    private final Path scratch;
    private final Random random = new Random();

    private KillGames(Path jar, Path scratch) {
        this.jar = jar;
        this.scratch = scratch;
    }

    public static void main(String[] arguments) throws Exception {
        int kills = arguments.length > 0 ? Integer.parseInt(arguments[0]) : 200;
        Path scratch = Files.createTempDirectory("kill-games");
        Path jar = Files.copy(
                Path.of(arguments.length > 1 ? arguments[1] : "target/games.jar"), scratch.resolve("games.jar"));
        Map<String, Integer> outcomes = new KillGames(jar, scratch).run(kills);
        outcomes.forEach((outcome, count) -> System.out.println(count + "\t" + outcome));
        if (outcomes.keySet().stream().anyMatch(outcome -> outcome.contains("LOST"))) {
            System.out.println("The data folders are in " + scratch);
            System.exit(1);
        }
        try (Stream<Path> files = Files.walk(scratch)) {
            files.sorted(Comparator.reverseOrder())
                    .forEach(file -> file.toFile().delete());
        }
    }

    private Map<String, Integer> run(int kills) throws Exception {
        List<Game> games = games();
        List<List<String>> states = new ArrayList<>();
        for (Game game : games) {
            states.add(statesOf(game));
        }
        Map<String, Integer> outcomes = new TreeMap<>();
        for (int kill = 0; kill < kills; kill++) {
            Game game = games.get(kill % games.size());
            Path home = scratch.resolve("home-" + kill);
            String outcome = judge(game, states.get(kill % games.size()), playAndKill(game, home), home);
            outcomes.merge(game.name() + " " + game.flags() + ": " + outcome, 1, Integer::sum);
        }
        return outcomes;
    }

    private List<Game> games() throws Exception {
        Path words = Files.writeString(scratch.resolve("word.txt"), "uncopyrightable\n");
        List<String> guesses = "bcdfghjkmoqruvwxyz"
                .chars()
                .mapToObj(first -> (char) first + "lnpt")
                .toList();
        return List.of(
                adventure("dragon"),
                adventure("cellar"),
                new Game(
                        "jotto",
                        "--seed 1",
                        "Your guess: ",
                        guesses,
                        "/history",
                        Pattern.compile("(?s)/history\n.*?Your guess")),
                new Game(
                        "hangman",
                        "--file " + words.getFileName(),
                        "Enter move: ",
                        List.of("zunqcopxyrigjhtabl".split("")),
                        "?",
                        Pattern.compile("(?m)^[A-Z_]( [A-Z_])+$\n.*Guesses: .*")));
    }

    private Game adventure(String world) throws Exception {
        String flags = "--world " + world + " --seed 1";
        List<String> solution =
                piped("dragon solve " + flags, "", scratch).lines().toList();
        List<String> moves = solution.subList(0, Math.min(DRAGON_MOVES, solution.size() - 1));
        return new Game("dragon", flags, "> ", moves, "save", Pattern.compile("(?s).+"));
    }

    /** How the unbroken game stands after each number of moves, from none. */
    private List<String> statesOf(Game game) throws Exception {
        StringBuilder input = new StringBuilder(probe(game, 0));
        for (int move = 0; move < game.moves().size(); move++) {
            input.append(game.moves().get(move)).append('\n').append(probe(game, move + 1));
        }
        String output = piped(game.name() + " " + game.flags(), input.toString(), scratch);
        return states(game, output, game.moves().size() + 1);
    }

    private static String probe(Game game, int number) {
        return game.probe() + (game.name().equals("dragon") ? " " + number + ".sav\n" : "\n");
    }

    /** An adventure's state is its whole save; a word game's is what it shows. */
    private List<String> states(Game game, String output, int count) throws IOException {
        if (!game.name().equals("dragon")) {
            return game.state()
                    .matcher(output)
                    .results()
                    .map(MatchResult::group)
                    .distinct()
                    .toList();
        }
        List<String> saves = new ArrayList<>();
        for (Path save = scratch.resolve("0.sav");
                saves.size() < count && Files.exists(save);
                save = scratch.resolve(saves.size() + ".sav")) {
            saves.add(Files.readString(save));
            Files.delete(save);
        }
        return saves;
    }

    /** Types each move the instant that it is asked for, and returns how many had been answered at the kill. */
    private int playAndKill(Game game, Path home) throws Exception {
        String command = "exec " + String.join(" ", java(game.name() + " " + game.flags()));
        Process terminal = start(List.of("script", "--quiet", "--command", command, "/dev/null"), home);
        int moves = 1 + random.nextInt(game.moves().size());
        try (InputStream screen = terminal.getInputStream();
                OutputStream keys = terminal.getOutputStream()) {
            await(screen, game.prompt());
            ProcessHandle victim = terminal.children().findFirst().orElseThrow();
            for (int move = 0; move < moves; move++) {
                if (move > 0) {
                    await(screen, game.prompt());
                }
                keys.write((game.moves().get(move) + "\n").getBytes(UTF_8));
                keys.flush();
            }
            // Most kills come early, while the turn is being played or written.
            LockSupport.parkNanos((long) (MOST_NANOS_TO_THE_KILL * Math.pow(random.nextDouble(), 3)));
            victim.destroyForcibly();
            return reaches(screen, game.prompt()) ? moves : moves - 1;
        } finally {
            terminal.waitFor();
        }
    }

    private String judge(Game game, List<String> states, int answered, Path home) throws Exception {
        List<String> resumed = states(game, piped(game.name() + " --continue", probe(game, 0), home), 1);
        String state = resumed.isEmpty() ? states.get(0) : resumed.get(0);
        if (state.equals(states.get(answered))) {
            return "resumed where it was";
        } else if (answered + 1 < states.size() && state.equals(states.get(answered + 1))) {
            return "resumed with the turn that was under way";
        }
        return answered > 0 && state.equals(states.get(answered - 1)) ? "resumed one turn back" : "LOST";
    }

    private static void await(InputStream screen, String prompt) throws IOException {
        if (!reaches(screen, prompt)) {
            throw new IllegalStateException("A game ended before it was killed");
        }
    }

    private static boolean reaches(InputStream screen, String prompt) throws IOException {
        StringBuilder line = new StringBuilder();
        for (int next = screen.read(); next >= 0; next = screen.read()) {
            line.setLength(next == '\n' ? 0 : line.append((char) next).length());
            if (line.toString().equals(prompt)) {
                return true;
            }
        }
        return false;
    }

    private String piped(String arguments, String input, Path home) throws Exception {
        Process game = start(java(arguments), home);
        try (OutputStream keys = game.getOutputStream()) {
            keys.write(input.getBytes(UTF_8));
        }
        String output = new String(game.getInputStream().readAllBytes(), UTF_8);
        game.waitFor();
        return output;
    }

    private List<String> java(String arguments) {
        return Stream.concat(
                        Stream.of(JAVA, "-XX:TieredStopAtLevel=1", "-jar", jar.toString()),
                        Stream.of(arguments.split(" ")))
                .toList();
    }

    private Process start(List<String> command, Path home) throws IOException {
        ProcessBuilder process =
                new ProcessBuilder(command).directory(scratch.toFile()).redirectErrorStream(true);
        process.environment().putAll(Map.of("GAMES_HOME", home.toString(), "TERM", "dumb"));
        return process.start();
    }
}
