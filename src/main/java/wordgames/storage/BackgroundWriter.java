package wordgames.storage;

import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;

/** Carries out writes in order on a thread of its own, so that the prompt does not wait for the disk. */
final class BackgroundWriter implements AutoCloseable {
    private final ExecutorService thread = Executors.newSingleThreadExecutor();
    private CompletableFuture<Void> latest = CompletableFuture.allOf();

    /** Only input that outruns the disk waits here, and thereby the disk is never more than one write behind. */
    synchronized void submit(Runnable write) {
        await();
        latest = CompletableFuture.runAsync(write, thread);
    }

    synchronized void await() {
        latest.join();
    }

    @Override
    public void close() {
        thread.shutdown();
        await();
    }
}
