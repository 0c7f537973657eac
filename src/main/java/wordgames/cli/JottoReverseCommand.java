package wordgames.cli;

import java.util.Optional;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import wordgames.jotto.ui.Settings;
import wordgames.jotto.ui.Settings.Variant;

@Command(name = "reverse", description = "Think of a word, and the computer guesses it.")
final class JottoReverseCommand implements Runnable {
    @Mixin
    private JottoWords words;

    @Mixin
    private PlayOptions play;

    @Override
    public void run() {
        JottoPlay.run(play, new Settings(Variant.REVERSE, words.file(), Optional.empty(), false, false));
    }
}
