package wordgames.dragon.ui;

import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import wordgames.dragon.dialogue.Dialogue;
import wordgames.dragon.dialogue.Window;
import wordgames.dragon.save.SaveFile;
import wordgames.dragon.survey.Survey;

/**
 * Plays a few unseen turns of a copy of the game while the player reads the opening. The grammar has yet to be read, and
 * Java is slow over code that it meets for the first time, so the first command would otherwise be felt to lag.
 */
final class WarmUp {
    private static final int MILLIS_FOR_THE_FIRST_PROMPT = 150;
    private static final List<String> LINES =
            List.of("open all", "take all", "examine all", "drop all", "tkae it over there", "north", "east", "look");

    private WarmUp() {}

    static void begin(Dialogue real) {
        Dialogue copy = real.rehearsal();
        Thread unseen = new Thread(() -> {
            LockSupport.parkNanos(TimeUnit.MILLISECONDS.toNanos(MILLIS_FOR_THE_FIRST_PROMPT));
            for (String line : LINES) {
                copy.hear(line, Window.PLAIN);
                // Such harmless lines seldom call for a survey, which is the slowest part of a turn.
                Survey.ruinOf(copy.now().state());
                SaveFile.text(copy.scene().world(), copy.now());
            }
        });
        // Whatever goes wrong here will be reported if it happens to the player.
        unseen.setUncaughtExceptionHandler((thread, bug) -> {});
        unseen.setDaemon(true);
        unseen.start();
    }
}
