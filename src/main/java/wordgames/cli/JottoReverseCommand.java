package wordgames.cli;

import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import wordgames.jotto.ui.Reverse;
import wordgames.jotto.ui.Secrets;
import wordgames.terminal.Terminal;

@Command(name = "reverse", description = "Think of a word, and the computer guesses it.")
final class JottoReverseCommand implements Runnable {
    @Mixin
    private JottoWords words;

    @Mixin
    private PlayOptions play;

    @Override
    public void run() {
        try (Terminal terminal = play.openTerminal()) {
            Reverse.play(terminal, Secrets.load(words.file(), terminal));
        }
    }
}
