package wordgames.wordserver;

import java.io.IOException;
import java.net.InetAddress;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.nio.file.attribute.FileTime;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import wordgames.Failure;
import wordgames.words.ListedWord;
import wordgames.words.WordList;

/**
 * Deals from a word file that may be edited while the server runs. It polls, because that sees a rewrite, a rename
 * and a changed link alike, on every kind of file system.
 */
public final class WatchedWords {
    private static final Duration POLL = Duration.ofMillis(200);

    /** A second edit within one tick of a coarse file clock leaves the same time, so a fresh file is read twice. */
    private static final Duration FRESH = Duration.ofMillis(1200);

    private record Stamp(
            FileTime modified, long size, @Nullable Object identity, boolean fresh) {}

    private final Path file;
    private final Function<Path, WordList> reader;
    private final Function<List<ListedWord>, Dealer> dealers;
    private final Consumer<String> notices;
    private volatile Dealer dealer;
    private List<ListedWord> words;
    private List<String> lastNews;
    private Optional<Stamp> lastSeen;
    private boolean upToDate = true;

    /** Reads the file or throws a {@link Failure}. Skipped lines and later changes are told to {@code notices}. */
    public WatchedWords(
            Path file,
            Function<Path, WordList> reader,
            Function<List<ListedWord>, Dealer> dealers,
            Consumer<String> notices) {
        this.file = file;
        this.reader = reader;
        this.dealers = dealers;
        this.notices = notices;
        this.lastSeen = stamp(file);
        WordList list = reader.apply(file);
        this.words = list.entries();
        this.dealer = dealers.apply(words);
        this.lastNews = list.warnings();
        lastNews.forEach(notices);
    }

    public ListedWord deal(InetAddress client) {
        return dealer.deal(client);
    }

    /** Watches for the rest of the process, on a thread of its own so that a long list delays no client. */
    public void watch() {
        if (lastSeen.isEmpty()) {
            return; // A pipe can be read only once.
        }
        Thread watcher = new Thread(this::pollUntilInterrupted, "word file watcher");
        watcher.setDaemon(true);
        watcher.start();
    }

    /** Reads a changed file once it has looked the same twice running, so as not to catch an editor halfway. */
    void poll() {
        Optional<Stamp> now = stamp(file);
        if (!now.equals(lastSeen)) {
            lastSeen = now;
            upToDate = false;
        } else if (!upToDate) {
            reload();
        }
    }

    private void pollUntilInterrupted() {
        try {
            while (true) {
                Thread.sleep(POLL.toMillis());
                poll();
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    private void reload() {
        try {
            WordList list = reader.apply(file);
            if (stamp(file).equals(lastSeen)) {
                adopt(list);
                upToDate = true;
            }
        } catch (Failure failure) {
            // A denied permission or a lack of descriptors can pass without the file changing, so try those again.
            upToDate = !(failure.getCause() instanceof IOException);
            tell(List.of(failure.getMessage() + " Still serving the last good list."));
        } catch (OutOfMemoryError tooLarge) {
            // What was read so far is garbage now, so the server has its memory back.
            upToDate = true;
            tell(List.of("Cannot read " + file + ": it does not fit in memory; shorten it, or give Java a larger -Xmx."
                    + " Still serving the last good list."));
        }
    }

    private void adopt(WordList list) {
        tell(list.warnings());
        if (!list.entries().equals(words)) {
            dealer = dealers.apply(list.entries());
            words = list.entries();
            notices.accept(
                    "Now serving " + words.size() + (words.size() == 1 ? " word" : " words") + " from " + file + ".");
        }
    }

    private void tell(List<String> news) {
        if (!news.equals(lastNews)) {
            news.forEach(notices);
            lastNews = news;
        }
    }

    private static Optional<Stamp> stamp(Path file) {
        try {
            BasicFileAttributes facts = Files.readAttributes(file, BasicFileAttributes.class);
            boolean fresh = facts.lastModifiedTime().toInstant().plus(FRESH).isAfter(Instant.now());
            return Optional.of(new Stamp(facts.lastModifiedTime(), facts.size(), facts.fileKey(), fresh))
                    .filter(unused -> facts.isRegularFile());
        } catch (IOException missing) {
            return Optional.empty();
        }
    }
}
