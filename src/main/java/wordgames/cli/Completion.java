package wordgames.cli;

import java.time.Clock;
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
            String script = AutoComplete.bash("games", new Commands(context).tree());
            // With this alias, zsh would seem to have bash's compopt, and complain at every Tab.
            terminal.print(withWorldFiles(script).replace("alias compopt=complete", ""));
        }
    }

    /** picocli completes either names or files, and a world may be either. */
    private static String withWorldFiles(String script) {
        return script.replaceAll(
                "(?m)^(.*)compReplyArray \"\\$\\{(" + BuiltInWorlds.LABEL + "_\\w+)\\[@]}\"",
                "type compopt &>/dev/null && compopt -o filenames\n"
                        + "$1compgen -f -W \"\\${$2[*]}\" -- \"\\${curr_word}\"");
    }
}
