package wordgames.dragon.ui;

import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import wordgames.dragon.dialogue.Dialogue;
import wordgames.dragon.dialogue.Window;
import wordgames.dragon.rules.Rules;
import wordgames.dragon.save.Credit;
import wordgames.dragon.save.Moment;
import wordgames.dragon.world.Exit;
import wordgames.dragon.world.Thing;
import wordgames.dragon.world.World;

/**
 * Plays a few unseen turns of a copy of the game while the player reads the opening. Java is slow over code that it
 * meets for the first time, and would otherwise take a tenth of a second over the first command.
 */
final class WarmUp {
    private static final int MILLIS_FOR_THE_FIRST_PROMPT = 150;
    private static final int ROOMS = 4;
    private static final Window WINDOW = new Window(79, false);

    private WarmUp() {}

    static void begin(World world, Moment start) {
        Thread unseen = new Thread(() -> play(world, start));
        unseen.setDaemon(true);
        unseen.start();
    }

    private static void play(World world, Moment start) {
        LockSupport.parkNanos(TimeUnit.MILLISECONDS.toNanos(MILLIS_FOR_THE_FIRST_PROMPT));
        Dialogue copy = new Dialogue(new Rules(world), start, new Dialogue.Terms(() -> 0, Credit.NONE, false));
        for (int room = 0; room < ROOMS; room++) {
            for (Thing thing : copy.scene().inSight().stream().limit(2).toList()) {
                List.of("examine _", "open _", "hit _ with _", "show _ to _", "take _")
                        .forEach(command -> copy.hear(command.replace("_", noun(thing)), WINDOW));
            }
            copy.hear("take all", WINDOW);
            List<Exit> exits = copy.scene().exits();
            if (!exits.isEmpty()) {
                copy.hear(exits.get(room % exits.size()).direction().word(), WINDOW);
            }
        }
    }

    /** One word, since a whole name could hold a command of its own: "lamp then save". */
    private static String noun(Thing thing) {
        return thing.name().replaceFirst("(?s).*\\P{L}", "");
    }
}
