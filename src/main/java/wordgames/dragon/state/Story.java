package wordgames.dragon.state;

import java.util.Collections;
import java.util.HashSet;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import wordgames.dragon.world.Action;
import wordgames.dragon.world.Script;
import wordgames.dragon.world.Trigger;

/**
 * What the world's scripts have done so far.
 *
 * @param spent the keys of the scripts that have happened
 * @param solved the ids of the puzzles that have scored
 * @param timers for each waiting trigger, the turn since which its conditions have held
 * @param ending the closing words, once the game is won
 */
public record Story(
        Set<String> flags,
        Set<String> spent,
        Set<String> solved,
        Map<String, Integer> timers,
        Optional<String> ending) {
    static final Story UNTOLD = new Story(Set.of(), Set.of(), Set.of(), Map.of(), Optional.empty());

    public Story withFlag(String flag, boolean set) {
        return new Story(changed(flags, flag, set), spent, solved, timers, ending);
    }

    public Story spending(Script script) {
        return new Story(flags, changed(spent, script.key(), true), solved, timers, ending);
    }

    public Story solving(String puzzle) {
        return new Story(flags, spent, changed(solved, puzzle, true), timers, ending);
    }

    public Story withTimers(Map<String, Integer> newTimers) {
        return new Story(flags, spent, solved, Map.copyOf(newTimers), ending);
    }

    public Story endedBy(String closingWords) {
        return new Story(flags, spent, solved, timers, Optional.of(closingWords));
    }

    public boolean isSpent(Action action) {
        return !action.repeats() && spent.contains(action.script().key());
    }

    public boolean isSpent(Trigger trigger) {
        return !trigger.script().repeats() && spent.contains(trigger.script().key());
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
