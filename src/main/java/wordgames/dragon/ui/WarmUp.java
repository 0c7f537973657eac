package wordgames.dragon.ui;

import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.Stream;
import wordgames.dragon.dialogue.Dialogue;
import wordgames.dragon.dialogue.Window;
import wordgames.dragon.save.Moment;
import wordgames.dragon.survey.Survey;
import wordgames.dragon.world.Exit;
import wordgames.dragon.world.Thing;

/**
 * Plays a few unseen turns of a copy of the game while the player reads the opening. Java is slow over code that it
 * meets for the first time, and would otherwise take a tenth of a second over the first command.
 */
final class WarmUp {
    private static final int MILLIS_FOR_THE_FIRST_PROMPT = 150;
    private static final int ROOMS = 6;
    private static final int THINGS_IN_A_ROOM = 5;
    private static final Window WINDOW = new Window(79, false);

    private WarmUp() {}

    static void begin(Dialogue real) {
        Moment start = real.now();
        Thread unseen = new Thread(() -> {
            LockSupport.parkNanos(TimeUnit.MILLISECONDS.toNanos(MILLIS_FOR_THE_FIRST_PROMPT));
            play(real.rehearsal(start));
        });
        unseen.setDaemon(true);
        unseen.start();
    }

    private static void play(Dialogue copy) {
        for (int room = 0; room < ROOMS; room++) {
            for (Thing thing :
                    copy.scene().inSight().stream().limit(THINGS_IN_A_ROOM).toList()) {
                tryOut(thing, copy);
                // Such harmless commands seldom call for a survey, which is the slowest part of a turn.
                Survey.ruinOf(copy.now().state());
            }
            copy.hear("take all", WINDOW);
            List<Exit> exits = copy.scene().exits();
            if (!exits.isEmpty()) {
                copy.hear(exits.get(room % exits.size()).direction().word(), WINDOW);
            }
        }
    }

    private static void tryOut(Thing thing, Dialogue copy) {
        Thing tool = thing.actions().stream()
                .flatMap(action -> Stream.ofNullable(action.tool()))
                .map(copy.scene().world()::thing)
                .findFirst()
                .orElse(thing);
        for (String command : List.of("open THING", "summon TOOL", "hit THING with TOOL", "show TOOL to THING")) {
            copy.hear(command.replace("THING", noun(thing)).replace("TOOL", noun(tool)), WINDOW);
        }
    }

    /** One word, since a whole name could hold a command of its own: "lamp then save". */
    private static String noun(Thing thing) {
        return thing.name().replaceFirst("(?s).*\\P{L}", "");
    }
}
