package wordgames.cli;

import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import wordgames.jotto.ui.SecretWords;
import wordgames.jotto.ui.SolveReport;
import wordgames.terminal.Terminal;

@Command(name = "solve", description = "Have the solver play every secret, and report how many guesses it needed.")
final class JottoSolveCommand implements Runnable {
    @Mixin
    private JottoWords words;

    @Option(names = "--games", description = "First print the guesses of each game, one game a line.")
    private boolean games;

    @Mixin
    private PlayOptions play;

    @Override
    public void run() {
        try (Terminal terminal = play.openTerminal()) {
            SolveReport.print(terminal, SecretWords.load(words.file(), terminal), games);
        }
    }
}
