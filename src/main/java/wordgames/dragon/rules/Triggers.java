package wordgames.dragon.rules;

import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import wordgames.dragon.state.GameState;
import wordgames.dragon.world.RoomId;
import wordgames.dragon.world.Trigger;
import wordgames.dragon.world.World;

/** Runs the triggers that are due. Each has at most one chance a turn, so that two cannot set each other off for ever. */
final class Triggers {
    private final Turn turn;
    private final Set<String> ranThisTurn = new HashSet<>();

    Triggers(Turn turn) {
        this.turn = turn;
    }

    /** Runs what is due, and whatever that makes due. The clock waits until the turn's end. */
    void runDue(boolean endOfTurn) {
        for (boolean anyRan = true; anyRan; ) {
            anyRan = false;
            turn.update(withTimersSet(turn.world(), turn.state()));
            Optional<RoomId> arrival = turn.nextArrival();
            for (Trigger trigger : turn.world().triggers()) {
                if (isDue(trigger, arrival, endOfTurn)
                        && ranThisTurn.add(trigger.script().key())
                        && turn.rolls(trigger.script())) {
                    run(trigger);
                    anyRan = true;
                }
            }
            anyRan |= arrival.isPresent();
        }
    }

    private boolean isDue(Trigger trigger, Optional<RoomId> arrival, boolean endOfTurn) {
        GameState state = turn.state();
        if (trigger.enter() != null && !arrival.equals(Optional.of(trigger.enter()))) {
            return false;
        }
        return (trigger.after() == 0 || (endOfTurn && waited(trigger) >= trigger.after()))
                && !state.isOver()
                && state.isArmed(trigger);
    }

    private int waited(Trigger trigger) {
        GameState state = turn.state();
        return state.turn()
                - state.story().timers().getOrDefault(trigger.script().key(), state.turn());
    }

    private void run(Trigger trigger) {
        Map<String, Integer> timers = new HashMap<>(turn.state().story().timers());
        timers.remove(trigger.script().key());
        turn.update(turn.state().with(turn.state().story().withTimers(timers)));
        new Effects(turn).run(trigger.script());
    }

    /** Starts the clock of each timed trigger whose conditions hold, and stops the others. */
    static GameState withTimersSet(World world, GameState state) {
        Map<String, Integer> timers = new HashMap<>();
        for (Trigger trigger : world.triggers()) {
            if (trigger.after() > 0 && state.isArmed(trigger)) {
                String key = trigger.script().key();
                timers.put(key, state.story().timers().getOrDefault(key, state.turn()));
            }
        }
        return timers.equals(state.story().timers())
                ? state
                : state.with(state.story().withTimers(timers));
    }
}
