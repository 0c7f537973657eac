package wordgames.terminal;

import org.jline.utils.ShutdownHooks;
import org.jspecify.annotations.Nullable;

/**
 * What to do if a signal ends the process. It joins JLine's shutdown tasks, which run in order, and so comes after
 * the closing of a terminal that is open already and before that of one opened later.
 */
final class ShutdownTask implements ShutdownHooks.Task {
    private volatile @Nullable Runnable action;

    void set(Runnable newAction) {
        if (action == null) {
            ShutdownHooks.add(this);
        }
        action = newAction;
    }

    void cancel() {
        if (action != null) {
            ShutdownHooks.remove(this);
            action = null;
        }
    }

    @Override
    public void run() {
        Runnable last = action;
        if (last != null) {
            last.run();
        }
    }
}
