package wordgames.dragon.state;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.UnaryOperator;
import wordgames.dragon.world.Condition;
import wordgames.dragon.world.Moveable;
import wordgames.dragon.world.Nowhere;
import wordgames.dragon.world.Place;
import wordgames.dragon.world.RoomId;
import wordgames.dragon.world.Script;
import wordgames.dragon.world.Text;
import wordgames.dragon.world.TextId;
import wordgames.dragon.world.ThingId;
import wordgames.dragon.world.Trigger;
import wordgames.dragon.world.World;

/** One moment of a game. Things and rooms are held in the order of their ids. */
public record GameState(
        World world, Secrets secrets, List<ThingState> things, List<RoomState> rooms, Story story, Pace pace)
        implements Text.Facts {

    /** A world before its artifacts and monsters are placed. */
    public static GameState unplaced(World world, long seed) {
        return unplaced(world, seed, Secrets.drawn(world, seed));
    }

    public static GameState unplaced(World world, long seed, Secrets secrets) {
        return new GameState(
                world,
                secrets,
                world.things().stream().map(ThingState::initial).toList(),
                world.rooms().stream().map(RoomState::initial).toList(),
                Story.untold(world),
                new Pace(seed, seed, 0, Nowhere.NOWHERE));
    }

    /** Where a thing may start, given this game's secrets. */
    public List<Place> startingPlaces(Moveable thing) {
        return thing.starts().stream()
                .filter(start -> holds(start.conditions()))
                .findFirst()
                .orElseThrow()
                .places();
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

    /** The place itself, or the player's room for {@link RoomId#HERE}. */
    public Place actual(Place place) {
        return place.equals(RoomId.HERE) ? here() : place;
    }

    /** The player's strength. */
    public int strength() {
        return of(ThingId.PLAYER).strength();
    }

    public int turn() {
        return pace.turn();
    }

    @Override
    public int count(String counter) {
        return story.counts().getOrDefault(counter, 0);
    }

    @Override
    public String secret(String name) {
        return secrets.options().getOrDefault(name, "");
    }

    /** A text as it reads at this moment. */
    public String say(Text text) {
        return text.tell(this);
    }

    public String say(TextId text) {
        return say(world.text(text));
    }

    /** A thing's description as it reads at this moment; for a portal, its details. */
    public String description(ThingId thing) {
        return say(of(thing)
                .rewritten()
                .map(world::text)
                .orElse(world.thing(thing).traits().description()));
    }

    public boolean isWon() {
        return story.ending().filter(Story.Ending::won).isPresent();
    }

    /** Whether the player has died, or a script has ended the game against them. */
    public boolean isLost() {
        return isOver() && !isWon();
    }

    public boolean isDead() {
        return strength() <= 0 && story.ending().isEmpty();
    }

    public boolean isOver() {
        return strength() <= 0 || story.ending().isPresent();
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

    /** Whether the thing is in the player's room, and neither hidden nor shut away. */
    public boolean isExposed(ThingId thing) {
        Place place = placeOf(thing);
        boolean here =
                place instanceof ThingId holder ? !is(holder, Mark.SHUT) && isExposed(holder) : place.equals(here());
        return here && !is(thing, Mark.HIDDEN);
    }

    /** A script that was written for other secrets is no part of this game. */
    public boolean includes(Script script) {
        for (Condition condition : script.conditions()) {
            if (condition instanceof Condition.Secret && !holds(condition)) {
                return false;
            }
        }
        return true;
    }

    /** Whether a trigger is unspent and its conditions hold. */
    public boolean isArmed(Trigger trigger) {
        return !story.isSpent(trigger) && holds(trigger.script().conditions());
    }

    public boolean wouldKill(Script script) {
        return strength() + script.strengthChange() <= 0;
    }

    @Override
    public boolean holds(List<Condition> conditions) {
        for (Condition condition : conditions) {
            if (!holds(condition)) {
                return false;
            }
        }
        return true;
    }

    public boolean holds(Condition condition) {
        return condition.accept(new ConditionCheck(this));
    }

    public GameState change(ThingId thing, UnaryOperator<ThingState> change) {
        return new GameState(world, secrets, replaced(things, thing.number(), change), rooms, story, pace);
    }

    public GameState changeRoom(RoomId room, UnaryOperator<RoomState> change) {
        return new GameState(world, secrets, things, replaced(rooms, room.number(), change), story, pace);
    }

    public GameState mark(ThingId thing, Mark mark, boolean so) {
        return change(thing, state -> state.marked(mark, so));
    }

    public GameState with(Story newStory) {
        return new GameState(world, secrets, things, rooms, newStory, pace);
    }

    public GameState with(Pace newPace) {
        return new GameState(world, secrets, things, rooms, story, newPace);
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
