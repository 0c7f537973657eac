package wordgames.terminal;

import java.util.concurrent.locks.Lock;
import java.util.concurrent.locks.ReadWriteLock;
import java.util.concurrent.locks.ReentrantReadWriteLock;

/**
 * Keeps the game off the terminal from Ctrl-Z until {@code fg}. The signal comes on a thread of its own, and the game's
 * thread runs on until the process stops: long enough to take back a terminal that was just made fit for the shell.
 */
final class Suspension {
    private final ReadWriteLock terminal = new ReentrantReadWriteLock();

    /** Waits for work on the terminal to finish, and lets none begin until {@code pause} returns. */
    void during(Runnable pause) {
        terminal.writeLock().lock();
        try {
            pause.run();
        } finally {
            terminal.writeLock().unlock();
        }
    }

    /** For work that is done again on resuming. It never waits, so its caller may hold other locks. */
    void skipping(Runnable work) {
        Lock use = terminal.readLock();
        if (use.tryLock()) {
            try {
                work.run();
            } finally {
                use.unlock();
            }
        }
    }

    /** Waits for a suspension to end, and puts off the next until this thread calls {@link #allow()}. */
    void putOff() {
        terminal.readLock().lock();
    }

    void allow() {
        terminal.readLock().unlock();
    }
}
