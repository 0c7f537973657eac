package wordgames.dragon.search;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Queue;
import java.util.function.BooleanSupplier;
import wordgames.dragon.rules.Move;
import wordgames.dragon.rules.Rules;
import wordgames.dragon.state.GameState;

/**
 * Every state that can follow from some others, however the dice fall and however the player lumps moves together. That
 * is more than can really happen, so a state from which the graph holds no win is certainly lost.
 */
public final class StateGraph {
    private static final class Node {
        private final List<Node> sources = new ArrayList<>(2);
        private final boolean isBetweenTurns;
        private boolean isExplored;
        private boolean mayWin;

        private Node(boolean isBetweenTurns) {
            this.isBetweenTurns = isBetweenTurns;
        }
    }

    /** A state to explore. Part way through a list such as "take all", it has the names of the list's verb. */
    private record Pending(Node node, GameState state, List<String> listed) {}

    private final StateSpace space;
    private final Rules rules;
    private final Map<String, Node> nodes = new HashMap<>();
    private final Queue<Pending> frontier = new ArrayDeque<>();
    private final Node won = new Node(false);

    public StateGraph(StateSpace space) {
        this.space = space;
        this.rules = space.rules();
    }

    /** Whether the game has been shown to be lost, by seeing all that can follow and no win. */
    public static boolean provesLost(StateSpace space, GameState start, Budget budget) {
        StateGraph graph = new StateGraph(space);
        return graph.explore(start, budget, () -> !graph.won.sources.isEmpty()) && graph.isLost(start);
    }

    /** Adds all that can follow from a state, and says whether the budget was enough. If not, the graph can grow no more. */
    public boolean explore(GameState start, Budget budget) {
        return explore(start, budget, () -> false);
    }

    private boolean explore(GameState start, Budget budget, BooleanSupplier isEnough) {
        nodeFor(start, List.of());
        while (!frontier.isEmpty() && !budget.isSpent() && !isEnough.getAsBoolean()) {
            Pending next = frontier.remove();
            expand(next, budget);
            next.node().isExplored = !budget.isSpent();
        }
        boolean isWhole = frontier.isEmpty() && !budget.isSpent();
        frontier.clear();
        spreadHope();
        return isWhole;
    }

    public boolean isLost(GameState state) {
        Node node = nodes.get(space.key(state));
        return node != null && !node.mayWin;
    }

    public boolean hasLostStates() {
        return nodes.values().stream().anyMatch(node -> node.isBetweenTurns && !node.mayWin);
    }

    public long states() {
        return nodes.values().stream()
                .filter(node -> node.isBetweenTurns && node.isExplored)
                .count();
    }

    private void expand(Pending from, Budget budget) {
        GameState state = from.state();
        boolean isBetweenTurns = from.listed().isEmpty();
        if (!isBetweenTurns) {
            link(from, EveryLuck.outcomes(luck -> rules.endTurn(state, luck), budget));
        }
        for (Move move : space.moves(state)) {
            List<Node> ends = link(
                    from,
                    isBetweenTurns ? EveryLuck.outcomes(luck -> rules.play(state, move, luck), budget) : List.of());
            if (move.isQuick()
                    && space.mayTimeMatter()
                    && (isBetweenTurns || move.names().equals(from.listed()))) {
                for (GameState part : EveryLuck.outcomes(luck -> rules.playPart(state, move, luck), budget)) {
                    // If the rest of the turn can change nothing, a list gains nothing over one move after another.
                    if (part.isOver() || !ends.contains(nodes.get(space.key(part)))) {
                        link(from, part, move.names());
                    }
                }
            }
        }
    }

    private List<Node> link(Pending from, List<GameState> outcomes) {
        List<Node> ends = new ArrayList<>();
        outcomes.forEach(outcome -> link(from, outcome, List.of()).ifPresent(ends::add));
        return ends;
    }

    /** Death is no dead end, and so no part of the graph. */
    private Optional<Node> link(Pending from, GameState to, List<String> listed) {
        if (to.isLost()) {
            return Optional.empty();
        }
        Node node = to.isWon() ? won : nodeFor(to, listed);
        if (node.sources.isEmpty() || !node.sources.get(node.sources.size() - 1).equals(from.node())) {
            node.sources.add(from.node());
        }
        return Optional.of(node);
    }

    private Node nodeFor(GameState state, List<String> listed) {
        return nodes.computeIfAbsent(space.key(state) + String.join("", listed), key -> {
            Node node = new Node(listed.isEmpty());
            frontier.add(new Pending(node, space.withoutBystanders(state), listed));
            return node;
        });
    }

    /** Whatever leads to a win, or to a state that has not been explored, may yet win. */
    private void spreadHope() {
        Queue<Node> hopeful = new ArrayDeque<>(List.of(won));
        nodes.values().stream().filter(node -> node.mayWin || !node.isExplored).forEach(hopeful::add);
        hopeful.forEach(node -> node.mayWin = true);
        while (!hopeful.isEmpty()) {
            for (Node source : hopeful.remove().sources) {
                if (!source.mayWin) {
                    source.mayWin = true;
                    hopeful.add(source);
                }
            }
        }
    }
}
