package wordgames.dragon.state;

import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import wordgames.dragon.world.Action;
import wordgames.dragon.world.Counter;
import wordgames.dragon.world.Script;
import wordgames.dragon.world.TextId;
import wordgames.dragon.world.Trigger;
import wordgames.dragon.world.World;

/**
 * What the world's scripts have done so far.
 *
 * @param spent the keys of the scripts that have happened
 * @param solved the ids of the puzzles that have scored
 * @param timers for each waiting trigger, the turn since which its conditions have held
 * @param ending present once a script has ended the game
 */
public record Story(
        Set<String> flags,
        Map<String, Integer> counts,
        Set<String> spent,
        Set<String> solved,
        Map<String, Integer> timers,
        Optional<Ending> ending) {

    public record Ending(boolean won, TextId text) {}

    static Story untold(World world) {
        Map<String, Integer> counts = new HashMap<>();
        world.plot().counters().forEach(counter -> counts.put(counter.name(), counter.start()));
        return new Story(Set.of(), Map.copyOf(counts), Set.of(), Set.of(), Map.of(), Optional.empty());
    }

    public Story withFlag(String flag, boolean set) {
        return new Story(changed(flags, flag, set), counts, spent, solved, timers, ending);
    }

    /** Sets a counter to a value, or as near to it as the counter goes. */
    public Story withCount(Counter counter, int value) {
        Map<String, Integer> changed = new HashMap<>(counts);
        changed.put(counter.name(), counter.clamped(value));
        return new Story(flags, Map.copyOf(changed), spent, solved, timers, ending);
    }

    public Story spending(Script script) {
        return new Story(flags, counts, changed(spent, script.key(), true), solved, timers, ending);
    }

    /** As if the script had never happened, though its effects stay. */
    public Story forgetting(Script script) {
        return new Story(flags, counts, changed(spent, script.key(), false), solved, timers, ending);
    }

    public Story solving(String puzzle) {
        return new Story(flags, counts, spent, changed(solved, puzzle, true), timers, ending);
    }

    public Story withTimers(Map<String, Integer> newTimers) {
        return new Story(flags, counts, spent, solved, Map.copyOf(newTimers), ending);
    }

    public Story endedBy(Ending last) {
        return new Story(flags, counts, spent, solved, timers, Optional.of(last));
    }

    public boolean isSpent(Action action) {
        return !action.repeats() && spent.contains(action.script().key());
    }

    public boolean isSpent(Trigger trigger) {
        return isSpent(trigger.script());
    }

    public boolean isSpent(Script script) {
        return !script.repeats() && spent.contains(script.key());
    }

    private static Set<String> changed(Set<String> names, String name, boolean member) {
        if (names.contains(name) == member) {
            return names;
        }
        Set<String> changed = new HashSet<>(names);
        if (member) {
            changed.add(name);
        } else {
            changed.remove(name);
        }
        return Collections.unmodifiableSet(changed);
    }
}
