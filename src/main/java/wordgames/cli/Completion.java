package wordgames.cli;

import java.time.Clock;
import java.util.List;
import picocli.AutoComplete;
import wordgames.terminal.Streams;
import wordgames.terminal.Terminal;
import wordgames.terminal.Terminals;

/** Prints the completion script for bash and zsh. It serves {@code scripts/install}, and so is not a command. */
final class Completion {
    private Completion() {}

    public static void main(String[] arguments) {
        Streams streams = Streams.ofThisProcess();
        Context context = new Context(streams, new Terminals(streams), Clock.systemUTC());
        try (Terminal terminal = context.openTerminal(true)) {
            terminal.print(AutoComplete.bash("games", new Dispatcher(context).commandLine(List.of())));
        }
    }
}
