package wordgames.wordserver;

import java.time.Duration;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Consumer;

/** Writes lines on a thread of its own, and drops them rather than make the server wait for a slow reader. */
public final class BackgroundLog {
    static final int MOST_WAITING = 8192;

    private static final Duration PATIENCE_AT_THE_END = Duration.ofMillis(500);
    private static final int TICK_MILLIS = 50;

    private final BlockingQueue<String> waiting = new ArrayBlockingQueue<>(MOST_WAITING);
    private final AtomicLong dropped = new AtomicLong();
    private final Consumer<String> notices;
    private final Thread writer;
    private volatile boolean isWriting;
    private volatile boolean isClosed;

    /** @param notices is told of dropped lines, and must not wait */
    public BackgroundLog(Consumer<String> destination, Consumer<String> notices) {
        this.notices = notices;
        this.writer = new Thread(() -> writeTo(destination), "log writer");
        writer.setDaemon(true);
        writer.start();
    }

    public void add(String line) {
        if (!waiting.offer(line) && dropped.getAndIncrement() == 0) {
            notices.accept("The log is not being read fast enough, so lines are being dropped.");
        }
    }

    /** Gives the waiting lines a moment to go out, and counts the rest as dropped. */
    public void close() {
        isClosed = true;
        try {
            writer.join(PATIENCE_AT_THE_END.toMillis());
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
        dropped.addAndGet(waiting.size() + (isWriting ? 1 : 0));
        waiting.clear();
        reportDropped();
    }

    private void writeTo(Consumer<String> destination) {
        try {
            while (!isClosed || !waiting.isEmpty()) {
                String line = waiting.poll(TICK_MILLIS, TimeUnit.MILLISECONDS);
                if (line != null) {
                    isWriting = true;
                    destination.accept(line);
                    isWriting = false;
                }
                if (waiting.isEmpty()) {
                    reportDropped();
                }
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    private void reportDropped() {
        long count = dropped.getAndSet(0);
        if (count > 0) {
            notices.accept("The log dropped " + count + (count == 1 ? " line." : " lines."));
        }
    }
}
