package wordgames.dragon.search;

import java.util.ArrayDeque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Optional;
import java.util.Queue;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import wordgames.dragon.rules.Move;
import wordgames.dragon.state.GameState;

/** Plays every move from every state, nearest first, by the game's own dice. So whatever it finds can really be done. */
public final class BreadthFirst {
    /** What to do about a move that has just been played. */
    public enum Next {
        GO_ON,
        TURN_BACK,
        STOP
    }

    /** Sees each move that leaves the player alive, even one that leads to a state met before. */
    public interface Watcher {
        Next see(GameState before, Move move, Trail after);

        /** Asks the other about whatever this one would go on from. */
        default Watcher orElse(Watcher other) {
            return (before, move, after) -> {
                Next next = see(before, move, after);
                return next == Next.GO_ON ? other.see(before, move, after) : next;
            };
        }
    }

    private BreadthFirst() {}

    /**
     * Gives the trail at which the watcher stopped the search, if it did.
     *
     * @param tries how often to go on from one state, each time with different dice
     */
    public static Optional<Trail> search(StateSpace space, GameState start, int tries, Budget budget, Watcher watcher) {
        Map<String, Set<Long>> diceByState = new HashMap<>();
        Predicate<GameState> isNew = state -> {
            Set<Long> dice = diceByState.computeIfAbsent(space.key(state), key -> new HashSet<>(2));
            return dice.size() < tries && dice.add(state.pace().dice());
        };
        Queue<Trail> frontier = new ArrayDeque<>();
        Stream.of(start).filter(isNew).map(Trail::new).forEach(frontier::add);
        while (!frontier.isEmpty() && !budget.isSpent()) {
            Trail from = frontier.remove();
            for (Move move : space.moves(from.state())) {
                budget.spend(1);
                Trail to = from.then(move, space.rules()).orElse(null);
                if (to != null && !to.state().isLost()) {
                    Next next = watcher.see(from.state(), move, to);
                    if (next == Next.STOP) {
                        return Optional.of(to);
                    } else if (next == Next.GO_ON && !to.state().isWon() && isNew.test(to.state())) {
                        frontier.add(to);
                    }
                }
            }
        }
        return Optional.empty();
    }
}
