package wordgames.cli;

import java.util.Optional;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import wordgames.chance.Dice;
import wordgames.jotto.ui.Secrets;
import wordgames.jotto.ui.Setup;
import wordgames.jotto.ui.Solo;
import wordgames.storage.GameName;
import wordgames.storage.GameRecorder;
import wordgames.terminal.Terminal;
import wordgames.words.Level;

final class JottoCommand implements Runnable {
    @Mixin
    private JottoWords words;

    @Mixin
    private SecretOptions secret;

    @Option(names = "--coach", description = "Review each finished game, turn by turn.")
    private boolean coach;

    @Mixin
    private PlayOptions play;

    @Override
    public void run() {
        Optional<Level> level = secret.level();
        GameRecorder recorder = secret.applyTo(play.recorder(GameName.JOTTO));
        try (Terminal terminal = play.openTerminal()) {
            Dice dice = new Dice(play.seed(terminal));
            Secrets secrets = Secrets.loadOrDefault(words.file(), terminal);
            new Solo(new Setup(secrets, dice, recorder, coach), level).play(terminal);
        }
    }
}
