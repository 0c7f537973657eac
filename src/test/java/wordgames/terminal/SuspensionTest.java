package wordgames.terminal;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import org.junit.jupiter.api.Test;

class SuspensionTest {
    private final Suspension suspension = new Suspension();
    private final List<String> events = new CopyOnWriteArrayList<>();

    @Test
    void nothingIsPaintedBetweenCtrlZAndFg() {
        suspension.skipping(() -> events.add("before"));
        suspension.during(() -> CompletableFuture.runAsync(() -> suspension.skipping(() -> events.add("during")))
                .join());
        suspension.skipping(() -> events.add("after"));
        assertThat(events).containsExactly("before", "after");
    }

    @Test
    void theKeyboardIsNotTakenUntilFg() throws InterruptedException {
        Thread game = new Thread(() -> {
            suspension.putOff();
            events.add("taken");
            suspension.allow();
        });
        suspension.during(() -> {
            runUntilItWaits(game);
            events.add("fg");
        });
        game.join();
        assertThat(events).containsExactly("fg", "taken");
    }

    @Test
    void ctrlZWaitsForAnEditorThatIsStartingWhichMayStillPaint() throws InterruptedException {
        Thread signal = new Thread(() -> suspension.during(() -> events.add("suspended")));
        suspension.putOff();
        runUntilItWaits(signal);
        suspension.skipping(() -> events.add("painted"));
        suspension.allow();
        signal.join();
        assertThat(events).containsExactly("painted", "suspended");
    }

    private static void runUntilItWaits(Thread thread) {
        thread.start();
        while (thread.isAlive() && thread.getState() != Thread.State.WAITING) {
            Thread.onSpinWait();
        }
    }
}
