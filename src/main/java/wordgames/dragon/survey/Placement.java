package wordgames.dragon.survey;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import wordgames.dragon.state.GameState;
import wordgames.dragon.world.Condition;
import wordgames.dragon.world.Exit;
import wordgames.dragon.world.Nowhere;
import wordgames.dragon.world.Place;
import wordgames.dragon.world.Portal;
import wordgames.dragon.world.RoomId;
import wordgames.dragon.world.World;

/**
 * Places the artifacts and monsters of a new game so that it can be won. It follows what a player could reach, and each
 * time that comes to a halt, it puts something that the player needs within reach. It never plays a move.
 */
public final class Placement {
    private final World world;
    private final PartlyPlacedGame layout;
    private final Closure closure;
    private final Supplies supplies;

    /** The ways that wait for something unplaced. */
    private final List<Way> wanting = new ArrayList<>();

    /** Those of them that wait for nothing else, by their places in a random order. */
    private final Map<Integer, Way> ripe = new TreeMap<>();

    private Placement(GameState unplaced) {
        this.world = unplaced.world();
        this.layout = new PartlyPlacedGame(unplaced);
        this.closure = layout.closure();
        this.supplies = new Supplies(world, layout);
    }

    public static GameState arrange(GameState unplaced) {
        return new Placement(unplaced).arrange();
    }

    private GameState arrange() {
        // Guards shape the map, so they go first; and where there is one place, there is nothing to decide.
        layout.scatter(layout.unplaced().stream()
                .filter(thing -> layout.allowed(thing).size() == 1 || world.isGuard(thing))
                .toList());
        new Ways(layout.state(), this::admit).gatherEssentials();
        List<Way> shuffled = layout.dice().shuffled(wanting);
        for (int at = 0; at < shuffled.size(); at++) {
            int place = at;
            Way way = shuffled.get(at);
            closure.whenReached(
                    way.needs().stream().filter(need -> !awaitsPlacing(need)).toList(), () -> ripe.put(place, way));
        }
        closure.run(Odds.SURE);
        boolean progress = true;
        while (progress) {
            progress = placeSomethingWanted() || supplies.winAFight() || placeAHolder();
        }
        // What is left opens nothing, or lies beyond what can be counted on.
        layout.unplaced().forEach(thing -> layout.placeWithinReach(thing, Nowhere.NOWHERE));
        layout.scatter(layout.unplaced());
        GameState state = layout.state();
        return state.with(state.pace().rolled(layout.dice().state()));
    }

    private void admit(Way way) {
        if (way.step() instanceof Step.Fight) {
            return;
        }
        closure.add(way);
        if (way.odds() == Odds.SURE && opensSomething(way)) {
            way.needs().forEach(supplies::note);
            if (way.needs().stream().anyMatch(this::awaitsPlacing)) {
                wanting.add(way);
            }
        }
    }

    /** Picking a thing up is no reason to bring it forward. */
    private static boolean opensSomething(Way way) {
        return way.gives() instanceof Fact.Pass
                || way.gives() == Fact.OfGame.LIGHT
                || (way.gives() instanceof Fact.Holds holds
                        && (holds.condition() instanceof Condition.Any || holds.condition() instanceof Condition.All))
                || (way.step() != null && !(way.step() instanceof Step.Handle step && step.verb() == Step.Verb.TAKE));
    }

    private boolean awaitsPlacing(Fact need) {
        return need.thing().filter(layout::isUnplaced).isPresent();
    }

    private boolean placeSomethingWanted() {
        ripe.values().removeIf(way -> closure.has(way.gives()));
        for (Way way : List.copyOf(ripe.values())) {
            List<Fact> missing =
                    way.needs().stream().filter(need -> !closure.has(need)).toList();
            if (missing.stream().allMatch(this::awaitsPlacing)) {
                for (Fact need : missing) {
                    if (layout.placeWithinReach(need.thing().orElseThrow(), siteOf(way))) {
                        return true;
                    }
                }
            }
        }
        return false;
    }

    /** The room where a way is followed, as far as its needs tell. */
    private Place siteOf(Way way) {
        for (Fact need : way.needs()) {
            if (need instanceof Fact.Reach reach) {
                return reach.room();
            }
        }
        for (Fact need : way.needs()) {
            if (need instanceof Fact.Is is && is.what() == Fact.OfThing.MET && !layout.isUnplaced(is.subject())) {
                return world.thing(is.subject()) instanceof Portal portal
                        ? nearSide(portal)
                        : layout.state().roomOf(is.subject());
            }
        }
        return RoomId.FIRST;
    }

    private RoomId nearSide(Portal portal) {
        return portal.exits().stream()
                .map(Exit::from)
                .filter(room -> closure.has(new Fact.Reach(room)))
                .findFirst()
                .orElse(RoomId.FIRST);
    }

    /** A container or a monster may be the only place that something wanted is allowed. */
    private boolean placeAHolder() {
        return layout.unplaced().stream()
                .filter(layout::mayHoldSomething)
                .anyMatch(holder -> layout.placeWithinReach(holder, RoomId.FIRST));
    }
}
