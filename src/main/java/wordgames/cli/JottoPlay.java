package wordgames.cli;

import java.util.function.Function;
import wordgames.Dice;
import wordgames.jotto.ui.Session;
import wordgames.jotto.ui.Settings;
import wordgames.storage.Attempt;
import wordgames.storage.GameName;
import wordgames.storage.GameStore;
import wordgames.terminal.Terminal;

/** The wiring that every way of playing Jotto shares. */
final class JottoPlay {
    static final String STRICT = "Allow only guesses that are words and fit all hints so far.";

    private JottoPlay() {}

    static void run(PlayOptions play, Settings settings) {
        run(play, settings, store -> store.begin(settings.mode()));
    }

    static void run(PlayOptions play, Settings settings, Function<GameStore, Attempt> first) {
        try (Terminal terminal = play.openTerminal();
                GameStore store = play.openStore(GameName.JOTTO, terminal)) {
            Attempt attempt = first.apply(store);
            // Reverse leaves nothing to chance, so it has no seed to report.
            long seed = settings.variant() == Settings.Variant.REVERSE ? 0 : play.seed(terminal);
            Session.play(terminal, store, attempt, settings, new Dice(seed));
        }
    }
}
