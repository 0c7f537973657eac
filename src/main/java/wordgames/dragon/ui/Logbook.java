package wordgames.dragon.ui;

import java.util.HashSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import wordgames.dragon.save.Credit;
import wordgames.dragon.save.Moment;
import wordgames.dragon.state.GameState;
import wordgames.dragon.world.World;
import wordgames.storage.Sitting;
import wordgames.terminal.Terminal;

/** Enters each finished adventure in the player's records, once. */
final class Logbook {
    private final Sitting sitting;
    private final String worldId;
    private final Terminal terminal;

    /** Of the games entered so far, any of which {@code undo} can bring back after a restart. */
    private final Set<Long> seeds = new HashSet<>();

    private Sitting.@Nullable Entry entry;

    Logbook(Sitting sitting, World world, Terminal terminal) {
        this.sitting = sitting;
        this.worldId = world.cover().id();
        this.terminal = terminal;
        open();
    }

    void open() {
        entry = sitting.begin(worldId);
    }

    /** A game that is merely left unfinished is neither won nor lost. */
    void close(Moment end) {
        GameState state = end.state();
        if (entry != null && state.isOver() && seeds.add(state.pace().seed())) {
            entry.finish(state.isWon(), state.turn(), helpOf(end.credit())).ifPresent(terminal::warn);
            entry = null;
        }
    }

    private static Sitting.Help helpOf(Credit credit) {
        return switch (credit) {
            case FULL -> Sitting.Help.NONE;
            case HINTED -> Sitting.Help.HINTED;
            case NONE -> Sitting.Help.CHEATED;
        };
    }
}
