package wordgames.cli;

import java.io.File;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import wordgames.hangman.plugin.PlugIns;
import wordgames.hangman.spi.HangmanUI;
import wordgames.hangman.ui.TerminalUI;
import wordgames.terminal.Terminal;

/** The flags that choose Hangman's interface. */
final class HangmanInterfaces {
    private static final String BOARD = "board";
    private static final String PLAIN = "plain";

    @Option(
            names = "--ui",
            paramLabel = "NAME",
            description = "Play through this interface: a name from --list-uis, or a class.")
    private String name = BOARD;

    @Option(names = "--ui-path", paramLabel = "PATH", description = "Look for interfaces in this jar or folder too.")
    private String @Nullable [] path;

    @Option(names = "--list-uis", description = "List the interfaces.")
    private boolean list;

    boolean wantsList() {
        return list;
    }

    /** Any other interface gets line mode, which leaves a plug-in free to use the terminal as it likes. */
    boolean wantsBoard() {
        return name.equalsIgnoreCase(BOARD);
    }

    HangmanUI start(Terminal terminal) {
        return wantsBoard() || name.equalsIgnoreCase(PLAIN)
                ? new TerminalUI(terminal)
                : plugIns().start(name);
    }

    void list(Terminal terminal) {
        List<PlugIns.Provider> providers = plugIns().providers();
        terminal.print(row(BOARD, "the full screen, one key a move (the default on a terminal)"));
        terminal.print(row(PLAIN, "plain lines, for screen readers and scripts"));
        providers.forEach(provider ->
                terminal.print(row(provider.name(), "plug-in " + provider.type().getName())));
    }

    private PlugIns plugIns() {
        return new PlugIns(Stream.ofNullable(path)
                .flatMap(Stream::of)
                .flatMap(entries -> Stream.of(entries.split(File.pathSeparator)))
                .map(Path::of)
                .toList());
    }

    private static String row(String name, String description) {
        return String.format(Locale.ROOT, "%-10s %s", name, description);
    }
}
