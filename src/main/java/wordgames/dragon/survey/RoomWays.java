package wordgames.dragon.survey;

import static wordgames.dragon.survey.Fact.OfThing.ASIDE;
import static wordgames.dragon.survey.Fact.OfThing.MET;
import static wordgames.dragon.survey.Fact.OfThing.SHOWN;
import static wordgames.dragon.survey.Fact.OfThing.UNLOCKED;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import wordgames.dragon.state.GameState;
import wordgames.dragon.state.Mark;
import wordgames.dragon.world.Condition;
import wordgames.dragon.world.Exit;
import wordgames.dragon.world.Portal;
import wordgames.dragon.world.Room;
import wordgames.dragon.world.RoomId;
import wordgames.dragon.world.Script;
import wordgames.dragon.world.ThingId;
import wordgames.dragon.world.Trigger;

/** The ways from room to room, and into sight of what is there. */
final class RoomWays {
    private final Ways ways;
    private final GameState state;
    private final Map<RoomId, List<Script>> deathTraps = new HashMap<>();

    RoomWays(Ways ways) {
        this.ways = ways;
        this.state = ways.state();
        for (Trigger trigger : state.world().triggers()) {
            if (trigger.enter() != null
                    && Interceptions.isFatal(trigger.script(), state)
                    && !state.story().isSpent(trigger)) {
                deathTraps
                        .computeIfAbsent(trigger.enter(), room -> new ArrayList<>())
                        .add(trigger.script());
            }
        }
    }

    void gather() {
        ways.add(Way.to(new Fact.Reach(state.here())));
        ways.add(Way.to(new Fact.Access(ThingId.PLAYER)));
        for (Room room : state.world().rooms()) {
            Fact reach = new Fact.Reach(room.id());
            Fact access = new Fact.Access(room.id());
            if (room.darkness().isPresent()) {
                ways.add(Way.to(access, reach, Fact.OfGame.LIGHT));
                ways.add(
                        Way.to(access, reach, ways.holding(room.darkness().get().negated())));
            } else {
                ways.add(Way.to(access, reach));
            }
        }
    }

    void gather(Portal portal) {
        portal.exits().forEach(exit -> exit(portal, exit));
    }

    private void exit(Portal portal, Exit exit) {
        ThingId id = portal.id();
        Fact reach = new Fact.Reach(exit.from());
        Fact pass = new Fact.Pass(id, exit.from());
        Way walk = Way.to(pass, needsToPass(portal, exit));
        List<Condition> traps = deathTraps.getOrDefault(exit.to(), List.of()).stream()
                .<Condition>map(trap -> new Condition.All(trap.conditions()))
                .toList();
        if (state.world().room(exit.from()).dark() && !exit.from().equals(state.here())) {
            ways.add(walk.with(Odds.RISKY), traps);
            walk = walk.needing(List.of(new Fact.Access(exit.from())));
        }
        ways.add(walk, traps);
        ways.add(Way.to(new Fact.Reach(exit.to()), pass).costing(1));
        ways.add(Way.to(MET.of(id), new Fact.Access(exit.from()), SHOWN.of(id)));
        if (portal.lock().isPresent()) {
            // Walking opens a door, even one that cannot be seen.
            ways.add(Way.perhaps(MET.of(id), reach, SHOWN.of(id), UNLOCKED.of(id)));
        }
    }

    private List<Fact> needsToPass(Portal portal, Exit exit) {
        List<Fact> needs = new ArrayList<>(List.of(new Fact.Reach(exit.from())));
        needs.addAll(ways.holding(portal.conditions()));
        needs.addAll(ways.failing(ways.interceptions().ofWalking(exit)));
        if (state.is(portal.id(), Mark.HIDDEN)) {
            needs.add(SHOWN.of(portal.id()));
        }
        if (state.is(portal.id(), Mark.LOCKED)) {
            needs.add(UNLOCKED.of(portal.id()));
        }
        ThingId guard = portal.guard();
        if (guard != null && state.showsIn(guard, exit.from()) && !state.is(guard, Mark.OVERCOME)) {
            needs.add(ASIDE.of(guard));
        }
        return needs;
    }
}
