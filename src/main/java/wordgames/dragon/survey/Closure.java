package wordgames.dragon.survey;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.PriorityQueue;
import java.util.Queue;
import org.jspecify.annotations.Nullable;

/**
 * Finds every fact that some ways lead to, and the best way to each: Dijkstra's search, where a way opens once all that
 * it needs is reached. More ways may be added between runs.
 */
final class Closure {
    /** A way with its odds and cost from the start, which are known once it misses nothing. */
    static final class Lead implements Comparable<Lead> {
        private final Way way;
        private final Node gives;
        private final int order;
        private int missing;
        private Odds odds;
        private long approach;

        private Lead(Way way, Node gives, int order) {
            this.way = way;
            this.gives = gives;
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

    /** A fact's best way once it is reached, and until then the ways that wait for it. */
    private static final class Node {
        private final List<Lead> waiting = new ArrayList<>(2);
        private @Nullable Lead best;
        private Runnable alert = () -> {};
    }

    private final Map<Fact, Node> nodes = new HashMap<>();
    private final Queue<Lead> open = new PriorityQueue<>();

    private int added;

    /** Runs the alert as soon as all of the facts are reached. */
    void whenReached(List<Fact> facts, Runnable alert) {
        Fact ready = new Fact.Alert(added);
        nodeOf(ready).alert = alert;
        add(Way.to(ready, facts));
    }

    void add(Way way) {
        Lead lead = new Lead(way, nodeOf(way.gives()), added++);
        for (Fact need : way.needs()) {
            Node node = nodeOf(need);
            if (node.best != null) {
                lead.follow(node.best);
            } else {
                lead.missing++;
                node.waiting.add(lead);
            }
        }
        offer(lead);
    }

    private Node nodeOf(Fact fact) {
        return nodes.computeIfAbsent(fact, unmet -> new Node());
    }

    private void offer(Lead lead) {
        if (lead.missing == 0 && lead.gives.best == null) {
            open.add(lead);
        }
    }

    /** Follows every open way whose odds are no worse than {@code worst}. */
    void run(Odds worst) {
        while (!open.isEmpty() && open.element().odds.compareTo(worst) <= 0) {
            Lead lead = open.remove();
            if (lead.gives.best == null) {
                lead.gives.best = lead;
                lead.gives.alert.run();
                for (Lead waiting : lead.gives.waiting) {
                    waiting.follow(lead);
                    waiting.missing--;
                    offer(waiting);
                }
            }
        }
    }

    boolean has(Fact fact) {
        Node node = nodes.get(fact);
        return node != null && node.best != null;
    }

    Optional<Lead> leadTo(Fact fact) {
        return Optional.ofNullable(nodes.get(fact)).map(node -> node.best);
    }
}
