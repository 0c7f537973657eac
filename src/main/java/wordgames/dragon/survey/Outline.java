package wordgames.dragon.survey;

import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import wordgames.dragon.world.ThingId;

/**
 * The steps that a survey sees between a state and a goal, in no tested order.
 *
 * @param ready those that need no other first, nearest first
 * @param kept the things that it counts on, which had better not be eaten or killed in passing
 * @param scripts the keys of those that it counts on
 */
public record Outline(Odds odds, List<Errand> ready, int length, Set<ThingId> kept, Set<String> scripts) {

    /** A step, the one that it makes way for, and roughly how many turns away its end is. */
    public record Errand(Step step, @Nullable Step serves, long cost) {}
}
