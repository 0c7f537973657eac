package wordgames.cli;

import java.lang.reflect.Constructor;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import picocli.CommandLine;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ParseResult;

/** The tree of commands, and the parsing of a command line by it. */
final class Commands implements CommandLine.IFactory {
    private record Game(Class<?> type, String description) {}

    /** Listed here and not by {@code @Command}: Java is slow to read that annotation, and a player would wait for it. */
    private static final Map<String, Game> GAMES = Map.of(
            "jotto",
                    new Game(
                            JottoCommand.class,
                            "Find a five-letter word from the letters that your guesses share with it."),
            "hangman", new Game(HangmanCommand.class, "Guess a word letter by letter."),
            "dragon", new Game(DragonCommand.class, "Play a text adventure."));

    private final Context context;

    Commands(Context context) {
        this.context = context;
    }

    CommandLine tree() {
        return configured(command(GamesCommand.class)
                .addSubcommand(
                        game("jotto", JottoReverseCommand.class, JottoDuelCommand.class, JottoSolveCommand.class))
                .addSubcommand(game("hangman", HangmanReverseCommand.class, HangmanSolveCommand.class))
                .addSubcommand(game(
                        "dragon",
                        DragonNewCommand.class,
                        DragonCheckCommand.class,
                        DragonMapCommand.class,
                        DragonSolveCommand.class))
                .addSubcommand(WordServerCommand.class)
                .addSubcommand(WordListCommand.class)
                .addSubcommand(KeptCommand.class)
                .addSubcommand(StatsCommand.class));
    }

    /** Whether the arguments seem to be a game's name and its flags. */
    static boolean nameAGame(List<String> arguments) {
        return !arguments.isEmpty()
                && GAMES.containsKey(arguments.get(0))
                && (arguments.size() == 1 || arguments.get(1).startsWith("-"));
    }

    /** picocli is slow to read each command's options, so a game tries to do with its own. */
    ParseResult parse(List<String> arguments) {
        if (nameAGame(arguments)) {
            String name = arguments.get(0);
            CommandLine game = game(name).setCommandName("games " + name);
            try {
                return parse(configured(game), arguments.subList(1, arguments.size()));
            } catch (ParameterException mistakeOrHelp) {
                // The whole tree has the words for either.
            }
        }
        return parse(tree(), arguments);
    }

    private static ParseResult parse(CommandLine command, List<String> arguments) {
        return command.parseArgs(arguments.toArray(new String[0]));
    }

    private CommandLine game(String name, Class<?>... subcommands) {
        Game game = Objects.requireNonNull(GAMES.get(name));
        CommandLine command = command(game.type(), subcommands).setCommandName(name);
        command.getCommandSpec().usageMessage().description(game.description());
        return command;
    }

    private CommandLine command(Class<?> type, Class<?>... subcommands) {
        CommandLine command = new CommandLine(type, this);
        for (Class<?> subcommand : subcommands) {
            command.addSubcommand(subcommand);
        }
        return command;
    }

    private static CommandLine configured(CommandLine root) {
        return root.setExpandAtFiles(false).setCaseInsensitiveEnumValuesAllowed(true);
    }

    /** Hands the context to each command or mixin that asks for it. */
    @Override
    public <T> T create(Class<T> type) throws Exception {
        for (Constructor<?> constructor : type.getDeclaredConstructors()) {
            if (List.of(constructor.getParameterTypes()).equals(List.of(Context.class))) {
                return type.cast(constructor.newInstance(context));
            }
        }
        return CommandLine.defaultFactory().create(type);
    }
}
