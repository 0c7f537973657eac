package wordgames.testing;

import java.nio.file.Path;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.time.ZoneOffset;
import java.util.List;
import wordgames.storage.DataFolder;
import wordgames.storage.GameRecord;
import wordgames.storage.RecordFile;

/** A person who comes back to one data folder, run after run, a minute later each time. */
public final class ReturningPlayer {
    private final Path home;
    private Instant now = Instant.parse("2025-03-14T12:00:00Z");

    public ReturningPlayer(Path home) {
        this.home = home;
    }

    /** Runs a command line, whose arguments are parted by spaces, at the keyboard. */
    public Outcome play(String command, String... lines) {
        return play(List.of(command.split(" ")), List.of(lines));
    }

    public Outcome play(List<String> arguments, List<String> lines) {
        waitFor(Duration.ofMinutes(1));
        return Run.of(arguments.toArray(String[]::new))
                .home(home)
                .clock(Clock.fixed(now, ZoneOffset.UTC))
                .atKeyboard()
                .typing(lines)
                .play();
    }

    public void waitFor(Duration time) {
        now = now.plus(time);
    }

    /** The rows of "games kept", the latest first. */
    public List<String> kept() {
        return play("kept").lines().stream()
                .takeWhile(line -> !line.isEmpty() && !line.startsWith("You have no"))
                .toList();
    }

    /** The id in one of those rows. */
    public String keptId(int row) {
        return kept().get(row).split(" ", 2)[0];
    }

    public List<GameRecord> records() {
        return new RecordFile(DataFolder.at(home)).read().records();
    }
}
