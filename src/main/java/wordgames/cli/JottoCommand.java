package wordgames.cli;

import java.util.Optional;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import wordgames.jotto.ui.Settings;
import wordgames.jotto.ui.Settings.Variant;
import wordgames.storage.GameName;
import wordgames.storage.KeptGame;

final class JottoCommand implements Runnable {
    @Mixin
    private JottoWords words;

    @Mixin
    private SecretOptions secret;

    @Option(names = "--strict", description = JottoPlay.STRICT)
    private boolean strict;

    @Option(names = "--coach", description = "Review each finished game, turn by turn.")
    private boolean coach;

    @Mixin
    private ContinueOption resume;

    @Mixin
    private PlayOptions play;

    @Override
    public void run() {
        resume.refuseWith("--file", "--level", "--daily", "--date", "--strict", "--coach");
        Optional<KeptGame> kept = resume.find(GameName.JOTTO);
        Settings settings = new Settings(Variant.SOLO, words.file(), secret.level(), strict, coach);
        JottoPlay.run(
                play,
                settings,
                store -> kept.map(store::resume)
                        .orElseGet(() -> secret.begin(
                                store, settings.mode(), words.file().isPresent())));
    }
}
