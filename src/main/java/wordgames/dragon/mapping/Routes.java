package wordgames.dragon.mapping;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Queue;
import java.util.function.Predicate;
import wordgames.dragon.state.GameState;
import wordgames.dragon.state.Mark;
import wordgames.dragon.world.Exit;
import wordgames.dragon.world.Monster;
import wordgames.dragon.world.Portal;
import wordgames.dragon.world.RoomId;
import wordgames.dragon.world.ThingId;
import wordgames.dragon.world.World;

/** Which exits can be used, and the shortest way through them. */
public final class Routes {
    private final World world;

    public Routes(World world) {
        this.world = world;
    }

    public Optional<Barrier> barrier(GameState state, Exit exit) {
        Portal portal = world.portal(exit.portal());
        ThingId guard = portal.guard();
        if (state.is(portal.id(), Mark.HIDDEN)) {
            return Optional.of(Barrier.HIDDEN);
        } else if (guard != null && state.showsIn(guard, exit.from()) && !state.is(guard, Mark.OVERCOME)) {
            return Optional.of(Barrier.GUARDED);
        } else if (state.is(portal.id(), Mark.LOCKED)) {
            return Optional.of(Barrier.LOCKED);
        }
        return state.holds(portal.conditions()) ? Optional.empty() : Optional.of(Barrier.CONDITIONS);
    }

    public boolean isClear(GameState state, Exit exit) {
        return barrier(state, exit).isEmpty();
    }

    /** Guards do not stop a monster; everything else that stops the player does. */
    public boolean admits(GameState state, Exit exit, Monster monster) {
        return monster.habits().mayEnter(exit.to())
                && !state.is(exit.portal(), Mark.HIDDEN)
                && !state.is(exit.portal(), Mark.LOCKED)
                && state.holds(world.portal(exit.portal()).conditions());
    }

    /** The fewest exits from one room to any room that is wanted; an empty list if the first is. */
    public Optional<List<Exit>> shortest(RoomId from, Predicate<RoomId> wanted, Predicate<Exit> usable) {
        Map<RoomId, Exit> reachedBy = new HashMap<>();
        Queue<RoomId> frontier = new ArrayDeque<>(List.of(from));
        for (RoomId room = frontier.poll(); room != null; room = frontier.poll()) {
            if (wanted.test(room)) {
                return Optional.of(wayTo(room, reachedBy));
            }
            for (Exit exit : world.room(room).exits()) {
                if (!exit.to().equals(from) && !reachedBy.containsKey(exit.to()) && usable.test(exit)) {
                    reachedBy.put(exit.to(), exit);
                    frontier.add(exit.to());
                }
            }
        }
        return Optional.empty();
    }

    private static List<Exit> wayTo(RoomId end, Map<RoomId, Exit> reachedBy) {
        Deque<Exit> way = new ArrayDeque<>();
        for (Exit exit = reachedBy.get(end); exit != null; exit = reachedBy.get(exit.from())) {
            way.addFirst(exit);
        }
        return List.copyOf(way);
    }
}
