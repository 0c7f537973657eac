package wordgames.dragon.mapping;

import java.util.ArrayList;
import java.util.List;
import wordgames.dragon.state.GameState;
import wordgames.dragon.state.Mark;
import wordgames.dragon.state.RoomState;
import wordgames.dragon.world.Artifact;
import wordgames.dragon.world.Condition;
import wordgames.dragon.world.Creature;
import wordgames.dragon.world.Exit;
import wordgames.dragon.world.Place;
import wordgames.dragon.world.Portal;
import wordgames.dragon.world.RoomId;
import wordgames.dragon.world.Thing;
import wordgames.dragon.world.ThingId;
import wordgames.dragon.world.World;

/** What the player can make out, and so can name, from where they stand. */
public final class Sight {
    private final World world;
    private final Mapping mapping;

    public Sight(World world, Mapping mapping) {
        this.world = world;
        this.mapping = mapping;
    }

    public boolean isLit(GameState state) {
        return state.holds(new Condition.Light());
    }

    /** What the player carries and what needs no light; and given light, all else in the room. */
    public List<ThingId> inSight(GameState state) {
        boolean lit = isLit(state);
        List<ThingId> seen = new ArrayList<>();
        RoomId here = state.here();
        for (int number = 0; number < state.things().size(); number++) {
            // Every turn asks this several times over, so the things of other rooms are passed by at once.
            Place place = state.things().get(number).place();
            if (place instanceof RoomId room ? room.number() == here.number() : place instanceof ThingId) {
                ThingId id = new ThingId(number);
                if (showsBy(lit, state, id)) {
                    seen.add(id);
                }
            }
        }
        if (lit) {
            mapping.listPortals(state, state.here()).stream()
                    .map(Exit::portal)
                    .distinct()
                    .forEach(seen::add);
        }
        return seen;
    }

    /** Whether {@link #inSight} would list the thing. */
    public boolean canSee(GameState state, ThingId thing) {
        boolean lit = isLit(state);
        if (!(world.thing(thing) instanceof Portal portal)) {
            return showsBy(lit, state, thing);
        }
        return lit
                && !state.is(thing, Mark.HIDDEN)
                && portal.exits().stream().anyMatch(exit -> exit.from().equals(state.here()));
    }

    private boolean showsBy(boolean lit, GameState state, ThingId thing) {
        return state.isExposed(thing)
                && (lit || needsNoLight(state, world.thing(thing)) || state.isWithin(thing, ThingId.PLAYER));
    }

    /** A creature can be heard, a lit light shows itself, and one that the player once carried can be groped for. */
    public static boolean needsNoLight(GameState state, Thing thing) {
        boolean isLight = thing instanceof Artifact artifact && artifact.light().isPresent();
        return thing instanceof Creature
                || (isLight && (state.is(thing.id(), Mark.LIT) || state.is(thing.id(), Mark.FOUND)));
    }

    /** Notes that the room was seen, where everything in sight was, and that whatever is carried has been found. */
    public GameState remember(GameState state) {
        RoomId here = state.here();
        GameState noted = isLit(state) ? state.changeRoom(here, RoomState::seenInLight) : state;
        for (ThingId thing : inSight(state)) {
            if (!state.of(thing).lastSeen().equals(here)) {
                noted = noted.change(thing, now -> now.seenIn(here));
            }
            if (state.isWithin(thing, ThingId.PLAYER)) {
                noted = noted.mark(thing, Mark.FOUND, true);
            }
        }
        return noted;
    }
}
