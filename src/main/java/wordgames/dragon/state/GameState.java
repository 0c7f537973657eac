package wordgames.dragon.state;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.UnaryOperator;
import wordgames.dragon.world.Condition;
import wordgames.dragon.world.Nowhere;
import wordgames.dragon.world.Place;
import wordgames.dragon.world.RoomId;
import wordgames.dragon.world.Script;
import wordgames.dragon.world.ThingId;
import wordgames.dragon.world.Trigger;
import wordgames.dragon.world.World;

/** One moment of a game. Things and rooms are held in the order of their ids. */
public record GameState(List<ThingState> things, List<RoomState> rooms, Story story, Pace pace) {

    /** A world before its artifacts and monsters are placed. */
    public static GameState unplaced(World world, long seed) {
        return new GameState(
                world.things().stream().map(ThingState::initial).toList(),
                world.rooms().stream().map(RoomState::initial).toList(),
                Story.UNTOLD,
                new Pace(seed, seed, 0, Nowhere.NOWHERE));
    }

    public ThingState of(ThingId thing) {
        return things.get(thing.number());
    }

    public RoomState of(RoomId room) {
        return rooms.get(room.number());
    }

    public boolean is(ThingId thing, Mark mark) {
        return of(thing).is(mark);
    }

    public Place placeOf(ThingId thing) {
        return of(thing).place();
    }

    /** The player's room. */
    public RoomId here() {
        return (RoomId) placeOf(ThingId.PLAYER);
    }

    /** The player's strength. */
    public int strength() {
        return of(ThingId.PLAYER).strength();
    }

    public int turn() {
        return pace.turn();
    }

    public boolean isWon() {
        return story.ending().isPresent();
    }

    public boolean isDead() {
        return strength() <= 0 && !isWon();
    }

    public boolean isOver() {
        return isWon() || isDead();
    }

    /** The room that a thing is in, however deep in containers and hands; nowhere if it is off stage. */
    public Place roomOf(ThingId thing) {
        Place place = placeOf(thing);
        return place instanceof ThingId holder ? roomOf(holder) : place;
    }

    /** Whether {@code holder} holds the thing, directly or in a container. */
    public boolean isWithin(ThingId thing, ThingId holder) {
        return placeOf(thing) instanceof ThingId next && (next.equals(holder) || isWithin(next, holder));
    }

    /** Whether the player holds the thing, and not in a container. */
    public boolean isInHand(ThingId thing) {
        return placeOf(thing).equals(ThingId.PLAYER);
    }

    /** Whether the thing is directly in the place, and not hidden. */
    public boolean showsIn(ThingId thing, Place place) {
        return placeOf(thing).equals(place) && !is(thing, Mark.HIDDEN);
    }

    /** Whether a trigger is unspent and its conditions hold. */
    public boolean isArmed(Trigger trigger) {
        return !story.isSpent(trigger) && holds(trigger.script().conditions());
    }

    public boolean wouldKill(Script script) {
        return strength() + script.strengthChange() <= 0;
    }

    public boolean holds(List<Condition> conditions) {
        for (Condition condition : conditions) {
            if (!holds(condition)) {
                return false;
            }
        }
        return true;
    }

    public boolean holds(Condition condition) {
        if (condition instanceof Condition.Has has) {
            return isWithin(has.artifact(), ThingId.PLAYER);
        } else if (condition instanceof Condition.In in) {
            return here().equals(in.room());
        } else if (condition instanceof Condition.At at) {
            return placeOf(at.thing()).equals(at.place());
        } else if (condition instanceof Condition.Flag flag) {
            return story.flags().contains(flag.name());
        } else if (condition instanceof Condition.Open open) {
            return !is(open.thing(), Mark.SHUT);
        } else if (condition instanceof Condition.Overcome overcome) {
            return is(overcome.monster(), Mark.OVERCOME);
        }
        return !holds(((Condition.Not) condition).condition());
    }

    public GameState change(ThingId thing, UnaryOperator<ThingState> change) {
        return new GameState(replaced(things, thing.number(), change), rooms, story, pace);
    }

    public GameState changeRoom(RoomId room, UnaryOperator<RoomState> change) {
        return new GameState(things, replaced(rooms, room.number(), change), story, pace);
    }

    public GameState mark(ThingId thing, Mark mark, boolean so) {
        return change(thing, state -> state.marked(mark, so));
    }

    public GameState with(Story newStory) {
        return new GameState(things, rooms, newStory, pace);
    }

    public GameState with(Pace newPace) {
        return new GameState(things, rooms, story, newPace);
    }

    private static <T> List<T> replaced(List<T> list, int index, UnaryOperator<T> change) {
        T changed = change.apply(list.get(index));
        if (changed == list.get(index)) {
            return list;
        }
        List<T> copy = new ArrayList<>(list);
        copy.set(index, changed);
        return Collections.unmodifiableList(copy);
    }
}
