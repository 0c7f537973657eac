package wordgames.terminal;

import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import org.jspecify.annotations.Nullable;

/** Opens the terminals of one run, one at a time. */
public final class Terminals implements AutoCloseable {
    private final Streams streams;
    private @Nullable CompletableFuture<FullTerminal> early;

    public Terminals(Streams streams) {
        this.streams = streams;
    }

    /** Begins to open the full interface on another thread, which takes as long as all the rest of start-up. */
    public void openEarly() {
        if (streams.canDraw()) {
            early = CompletableFuture.supplyAsync(() -> FullTerminal.open(streams), task -> new Thread(task).start());
        }
    }

    /** As {@link Terminal#open}. */
    public Terminal open(boolean plain) {
        CompletableFuture<FullTerminal> opening = early;
        if (opening == null || plain) {
            return Terminal.open(streams, plain);
        }
        early = null;
        try {
            return opening.join();
        } catch (CompletionException failed) {
            return Terminal.open(streams, false); // To fail again, on this thread.
        }
    }

    /** Closes a terminal that was opened early and never wanted. */
    @Override
    public void close() {
        if (early != null) {
            early.thenAccept(FullTerminal::close)
                    .exceptionally(neverOpened -> null)
                    .join();
        }
    }
}
