package wordgames.cli;

import java.util.Locale;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import wordgames.hangman.solver.Lookahead;
import wordgames.hangman.solver.StrategyResults;
import wordgames.terminal.Terminal;

@Command(name = "solve", description = "Have the computer play every word of the list, and count its wins.")
final class HangmanSolveCommand implements Runnable {
    @Mixin
    private HangmanWords words;

    @Option(names = "--games", description = "First print each word and the letters tried.")
    private boolean games;

    @Mixin
    private PlayOptions play;

    @Override
    public void run() {
        try (Terminal terminal = play.openTerminal()) {
            StrategyResults trial = StrategyResults.of(new Lookahead(), words.load(terminal), (word, end) -> {
                if (games) {
                    terminal.print(word + " " + end.tried());
                }
            });
            terminal.print(String.format(Locale.ROOT, "words %d won %.2f%%", trial.words(), trial.percentWon()));
        }
    }
}
