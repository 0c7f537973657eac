package wordgames.terminal;

import java.util.Optional;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import org.jspecify.annotations.Nullable;

/** Opens the terminals of one run, one at a time. */
public final class Terminals implements AutoCloseable {
    private final Streams streams;
    private @Nullable FutureTask<Terminal> early;

    public Terminals(Streams streams) {
        this.streams = streams;
    }

    /** Begins to open the full interface on another thread, which takes as long as all the rest of start-up. */
    public void openEarly() {
        if (streams.canDraw()) {
            early = new FutureTask<>(() -> FullTerminal.open(streams));
            new Thread(early).start();
        }
    }

    /** As {@link Terminal#open}. */
    public Terminal open(boolean plain) {
        return plain ? Terminal.open(streams, true) : takeEarly().orElseGet(() -> Terminal.open(streams, false));
    }

    /** Empty also if the opening failed: whoever needs a terminal will meet that failure on their own thread. */
    private Optional<Terminal> takeEarly() {
        FutureTask<Terminal> opening = early;
        early = null;
        try {
            return opening == null ? Optional.empty() : Optional.of(opening.get());
        } catch (ExecutionException | InterruptedException failed) {
            return Optional.empty();
        }
    }

    /** Closes a terminal that was opened early and never wanted. */
    @Override
    public void close() {
        takeEarly().ifPresent(Terminal::close);
    }
}
