package wordgames.dragon.ui;

import java.util.HashSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import wordgames.dragon.save.Moment;
import wordgames.dragon.save.RecordCredit;
import wordgames.dragon.state.GameState;
import wordgames.dragon.world.World;
import wordgames.storage.GameRecorder;
import wordgames.terminal.Terminal;

/** Enters each finished adventure in the player's records, once. */
final class AdventureRecorder {
    private final GameRecorder recorder;
    private final String worldId;
    private final Terminal terminal;

    /** Of the games entered so far, any of which {@code undo} can bring back after a restart. */
    private final Set<Long> seeds = new HashSet<>();

    private GameRecorder.@Nullable Entry entry;

    AdventureRecorder(GameRecorder recorder, World world, Terminal terminal) {
        this.recorder = recorder;
        this.worldId = world.cover().id();
        this.terminal = terminal;
        open();
    }

    void open() {
        entry = recorder.begin(worldId);
    }

    /** A game that is merely left unfinished is neither won nor lost. */
    void close(Moment end) {
        GameState state = end.state();
        if (entry != null && state.isOver() && seeds.add(state.pace().seed())) {
            entry.finish(state.isWon(), state.turn(), helpOf(end.credit())).ifPresent(terminal::warn);
            entry = null;
        }
    }

    private static GameRecorder.Help helpOf(RecordCredit credit) {
        return switch (credit) {
            case FULL -> GameRecorder.Help.NONE;
            case HINTED -> GameRecorder.Help.HINTED;
            case NONE -> GameRecorder.Help.CHEATED;
        };
    }
}
