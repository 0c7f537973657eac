package wordgames.terminal;

import java.util.concurrent.atomic.AtomicBoolean;

/** What a game in play does if a person leaves it, by a signal or by ending the input. A script gets none. */
public final class LeaveHandler {
    private final Runnable action;
    private final AtomicBoolean owed;

    private LeaveHandler(Runnable action, boolean owed) {
        this.action = action;
        this.owed = new AtomicBoolean(owed);
    }

    /** After a signal the action runs on another thread. */
    public static LeaveHandler prepare(Terminal terminal, Runnable action) {
        LeaveHandler onLeave = new LeaveHandler(action, !terminal.isPiped());
        if (!terminal.isPiped()) {
            terminal.onInterruption(() -> onLeave.settle(true));
        }
        return onLeave;
    }

    /** Call this when play stops without a signal. The action runs if the player left, and otherwise never. */
    public void settle(boolean left) {
        if (owed.getAndSet(false) && left) { // Once only, since a hang-up is both a signal and the end of input.
            action.run();
        }
    }
}
