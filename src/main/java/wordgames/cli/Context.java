package wordgames.cli;

import java.time.Clock;
import wordgames.storage.DataFolder;
import wordgames.terminal.Streams;
import wordgames.terminal.Terminal;
import wordgames.terminal.Terminals;

/** The world outside the program. A command or mixin receives it by declaring a constructor that takes only this. */
record Context(Streams streams, Terminals terminals, Clock clock) {
    /** Line mode if {@code plain}, else the best that the streams allow. Open one at a time, and close it. */
    Terminal openTerminal(boolean plain) {
        return terminals.open(plain);
    }

    /** The real data folder, even in a piped run. Games take theirs from {@link PlayOptions}. */
    DataFolder dataFolder() {
        return DataFolder.locate(streams.environment(), System.getProperty("os.name"), System.getProperty("user.home"));
    }
}
