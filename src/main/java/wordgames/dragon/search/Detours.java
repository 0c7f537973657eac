package wordgames.dragon.search;

import java.util.ArrayDeque;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Queue;
import java.util.Set;
import wordgames.dragon.rules.Move;
import wordgames.dragon.state.GameState;
import wordgames.dragon.state.Mark;
import wordgames.dragon.state.Story;
import wordgames.dragon.world.RoomId;

/**
 * Strays from a winning game. At each point of the plan it walks wherever it can, and makes each move that has not been made
 * before; so each is made as early as it can be, when most is still needed. Then it strays likewise from each of those.
 */
public final class Detours {
    /**
     * A move, as far as it differs from one that has been made.
     *
     * @param room where it is made, if that matters
     * @param isOvercome whether it is made on a monster that has become a friend
     */
    private record Trial(Move move, Optional<RoomId> room, boolean isOvercome) {}

    private final StateSpace space;
    private final Budget budget;
    private final Set<Trial> made = new HashSet<>();
    private final Queue<Trail> starts = new ArrayDeque<>();

    public Detours(StateSpace space, Budget budget) {
        this.space = space;
        this.budget = budget;
    }

    public void search(GameState game, List<Move> plan, BreadthFirst.Watcher watcher) {
        Trail along = new Trail(game);
        starts.add(along);
        for (Move move : plan) {
            Story before = along.state().story();
            along = along.then(move, space.rules()).orElseThrow();
            if (!(move instanceof Move.Go)
                    || !before.spent().equals(along.state().story().spent())) {
                starts.add(along);
            }
        }
        while (!starts.isEmpty() && !budget.isSpent()) {
            strayFrom(starts.remove(), watcher);
        }
    }

    private void strayFrom(Trail start, BreadthFirst.Watcher watcher) {
        Set<RoomId> reached = new HashSet<>(Set.of(start.state().here()));
        Queue<Trail> walks = new ArrayDeque<>(List.of(start));
        while (!walks.isEmpty() && !budget.isSpent()) {
            Trail from = walks.remove();
            for (Move move : space.moves(from.state())) {
                if (move instanceof Move.Go) {
                    step(from, move, watcher)
                            .filter(to -> reached.add(to.state().here()))
                            .ifPresent(walks::add);
                } else if (!made.contains(trial(move, from.state()))) {
                    seeThrough(from, move, watcher).ifPresent(starts::add);
                }
            }
        }
    }

    /** A fight is fought for as long as the blows tell. */
    private Optional<Trail> seeThrough(Trail from, Move move, BreadthFirst.Watcher watcher) {
        Trail last = from;
        Optional<Trail> next = step(from, move, watcher);
        while (next.isPresent() && wounds(move, last.state(), next.get().state()) && !budget.isSpent()) {
            last = next.get();
            next = step(last, move, watcher);
        }
        return next;
    }

    private static boolean wounds(Move move, GameState before, GameState after) {
        return move instanceof Move.Handle blow
                && blow.verb() == Move.Verb.ATTACK
                && after.of(blow.subject()).strength() > 0
                && after.of(blow.subject()).strength()
                        < before.of(blow.subject()).strength();
    }

    private Optional<Trail> step(Trail from, Move move, BreadthFirst.Watcher watcher) {
        budget.spend(1);
        Optional<Trail> to = from.then(move, space.rules());
        to.ifPresent(done -> made.add(trial(move, from.state())));
        return to.filter(
                done -> !done.state().isOver() && watcher.see(from.state(), move, done) == BreadthFirst.Next.GO_ON);
    }

    private static Trial trial(Move move, GameState state) {
        boolean dependsOnRoom = move.things().findAny().isEmpty()
                || (move instanceof Move.Handle handle && handle.verb() == Move.Verb.DROP);
        return new Trial(
                move,
                Optional.of(state.here()).filter(room -> dependsOnRoom && move != Move.Simple.WAIT),
                move.things().anyMatch(thing -> state.is(thing, Mark.OVERCOME)));
    }
}
