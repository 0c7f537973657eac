package wordgames.dragon.survey;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.PriorityQueue;
import java.util.Queue;

/**
 * Finds every fact that some ways lead to, and the best way to each: Dijkstra's search, where a way opens once all that
 * it needs is reached. More ways may be added between runs.
 */
final class Closure {
    /** A way with its odds and cost from the start, which are known once it misses nothing. */
    static final class Lead implements Comparable<Lead> {
        private final Way way;
        private final int order;
        private int missing;
        private Odds odds;
        private long approach;

        private Lead(Way way, int order) {
            this.way = way;
            this.order = order;
            this.odds = way.odds();
        }

        Way way() {
            return way;
        }

        Odds odds() {
            return odds;
        }

        long cost() {
            return approach + way.cost();
        }

        private void follow(Lead need) {
            odds = odds.worse(need.odds);
            approach = Math.max(approach, need.cost());
        }

        @Override
        public int compareTo(Lead other) {
            if (odds != other.odds) {
                return odds.compareTo(other.odds);
            }
            return cost() != other.cost() ? Long.compare(cost(), other.cost()) : Integer.compare(order, other.order);
        }
    }

    private final Map<Fact, Lead> best = new HashMap<>();
    private final Map<Fact, List<Lead>> waitingFor = new HashMap<>();
    private final Queue<Lead> open = new PriorityQueue<>();
    private int added;

    void add(Way way) {
        Lead lead = new Lead(way, added++);
        for (Fact need : way.needs()) {
            Lead reached = best.get(need);
            if (reached != null) {
                lead.follow(reached);
            } else {
                lead.missing++;
                waitingFor.computeIfAbsent(need, fact -> new ArrayList<>(2)).add(lead);
            }
        }
        if (lead.missing == 0) {
            open.add(lead);
        }
    }

    /** Follows every open way whose odds are no worse than {@code worst}. */
    void run(Odds worst) {
        while (!open.isEmpty() && open.element().odds.compareTo(worst) <= 0) {
            Lead lead = open.remove();
            if (best.putIfAbsent(lead.way.gives(), lead) == null) {
                for (Lead waiting : waitingFor.getOrDefault(lead.way.gives(), List.of())) {
                    waiting.follow(lead);
                    if (--waiting.missing == 0) {
                        open.add(waiting);
                    }
                }
            }
        }
    }

    boolean has(Fact fact) {
        return best.containsKey(fact);
    }

    Optional<Lead> leadTo(Fact fact) {
        return Optional.ofNullable(best.get(fact));
    }
}
