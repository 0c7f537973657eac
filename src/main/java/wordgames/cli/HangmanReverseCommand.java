package wordgames.cli;

import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import wordgames.hangman.ui.Reverse;
import wordgames.terminal.Terminal;

@Command(name = "reverse", description = "Think of a word, and let the computer guess it.")
final class HangmanReverseCommand implements Runnable {
    @Mixin
    private HangmanWords words;

    @Mixin
    private PlayOptions play;

    @Override
    public void run() {
        try (Terminal terminal = play.openTerminal()) {
            Reverse.play(terminal, words.load(terminal));
        }
    }
}
