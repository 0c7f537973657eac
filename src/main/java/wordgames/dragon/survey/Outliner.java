package wordgames.dragon.survey;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import wordgames.dragon.world.ThingId;

/** Traces the best ways back from a goal, to find the steps on them. */
final class Outliner {
    private final Closure closure;
    private final Map<Fact, Boolean> takesAStep = new HashMap<>();
    private final List<Outline.Errand> ready = new ArrayList<>();
    private final Set<ThingId> kept = new HashSet<>();
    private final Set<String> scripts = new HashSet<>();
    private int length;

    private Outliner(Closure closure) {
        this.closure = closure;
    }

    static Optional<Outline> trace(Closure closure, Fact goal) {
        return closure.leadTo(goal).map(lead -> {
            Outliner outliner = new Outliner(closure);
            outliner.visit(goal, null);
            outliner.ready.sort(Comparator.comparingLong(Outline.Errand::cost));
            return new Outline(
                    lead.odds(), List.copyOf(outliner.ready), outliner.length, outliner.kept, outliner.scripts);
        });
    }

    /** Whether the fact takes any step, rather than being so already or only a walk away. */
    private boolean visit(Fact fact, @Nullable Step serves) {
        Boolean known = takesAStep.get(fact);
        if (known != null) {
            return known;
        }
        fact.thing().ifPresent(kept::add);
        if (fact instanceof Fact.Ran ran) {
            scripts.add(ran.script());
        }
        Closure.Lead lead = closure.leadTo(fact).orElseThrow();
        Step step = lead.way().step();
        boolean waits = false;
        for (Fact need : lead.way().needs()) {
            waits |= visit(need, step != null ? step : serves);
        }
        if (step != null) {
            length++;
            if (!waits) {
                ready.add(new Outline.Errand(step, serves, lead.cost()));
            }
        }
        takesAStep.put(fact, waits || step != null);
        return waits || step != null;
    }
}
