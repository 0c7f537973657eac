package wordgames.cli;

import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import wordgames.chance.Dice;
import wordgames.jotto.ui.Duel;
import wordgames.jotto.ui.Secrets;
import wordgames.jotto.ui.Setup;
import wordgames.storage.GameName;
import wordgames.terminal.Terminal;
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

    @Option(names = "--coach", description = "Review your guesses after each duel.")
    private boolean coach;

    @Mixin
    private PlayOptions play;

    @Override
    public void run() {
        try (Terminal terminal = play.openTerminal()) {
            Dice dice = new Dice(play.seed(terminal));
            Secrets secrets = Secrets.load(words.file(), terminal);
            new Duel(new Setup(secrets, dice, play.recorder(GameName.JOTTO), coach), opponent).play(terminal);
        }
    }
}
