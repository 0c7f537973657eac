package wordgames.wordserver;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.SelectionKey;
import java.nio.channels.Selector;
import java.nio.channels.SocketChannel;
import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.Map;

/**
 * Clients that have their word but have not hung up. Closing a socket with unread input resets it, which can cost the
 * client its word; so each is kept, and what it sends is thrown away, until it leaves or its time is up.
 */
final class ClosingConnections implements AutoCloseable {
    private static final long GRACE_NANOS = Duration.ofSeconds(10).toNanos();
    private static final int MOST_KEPT = 4096;

    private final Selector selector;
    private final ByteBuffer bin = ByteBuffer.allocateDirect(16 * 1024);

    /** Oldest first. */
    private final Map<SocketChannel, Long> deadlines = new LinkedHashMap<>();

    ClosingConnections(Selector selector) {
        this.selector = selector;
    }

    void await(SocketChannel client) throws IOException {
        client.register(selector, SelectionKey.OP_READ);
        deadlines.put(client, System.nanoTime() + GRACE_NANOS);
        keepAtMost(MOST_KEPT);
    }

    void drain(SocketChannel client) {
        try {
            if (client.read(bin.clear()) < 0) {
                dismiss(client);
            }
        } catch (IOException reset) {
            dismiss(client);
        }
    }

    void closeOverdue() {
        long now = System.nanoTime();
        while (!deadlines.isEmpty() && oldest().getValue() - now < 0) {
            dismiss(oldest().getKey());
        }
    }

    /** Frees the descriptors of the older half; false if there was nobody to send away. */
    boolean makeRoom() {
        boolean anyone = !deadlines.isEmpty();
        keepAtMost(deadlines.size() / 2);
        return anyone;
    }

    void dismiss(SocketChannel client) {
        deadlines.remove(client);
        try {
            client.close();
        } catch (IOException ignored) {
            // The descriptor is released all the same, and there is nobody left to tell.
        }
    }

    @Override
    public void close() {
        keepAtMost(0);
    }

    private void keepAtMost(int count) {
        while (deadlines.size() > count) {
            SocketChannel client = oldest().getKey();
            drain(client);
            dismiss(client);
        }
    }

    private Map.Entry<SocketChannel, Long> oldest() {
        return deadlines.entrySet().iterator().next();
    }
}
