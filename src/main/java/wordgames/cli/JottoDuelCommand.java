package wordgames.cli;

import java.util.Optional;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import wordgames.jotto.ui.Settings;
import wordgames.jotto.ui.Settings.Variant;
import wordgames.words.Level;

@Command(name = "duel", description = "Guess the computer's word before it guesses yours.")
final class JottoDuelCommand implements Runnable {
    @Mixin
    private JottoWords words;

    @Option(
            names = "--opponent",
            paramLabel = "LEVEL",
            description = "How well the computer plays: easy, normal (the default) or hard.")
    private Level opponent = Level.NORMAL;

    @Option(names = "--strict", description = JottoPlay.STRICT)
    private boolean strict;

    @Option(names = "--coach", description = "Review your guesses after each duel.")
    private boolean coach;

    @Mixin
    private PlayOptions play;

    @Override
    public void run() {
        JottoPlay.run(play, new Settings(Variant.DUEL, words.file(), Optional.of(opponent), strict, coach));
    }
}
