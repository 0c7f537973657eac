package wordgames.dragon.state;

import java.util.EnumSet;
import java.util.Optional;
import java.util.Set;
import wordgames.dragon.world.Artifact;
import wordgames.dragon.world.Blow;
import wordgames.dragon.world.Creature;
import wordgames.dragon.world.Lock;
import wordgames.dragon.world.Nowhere;
import wordgames.dragon.world.Place;
import wordgames.dragon.world.Player;
import wordgames.dragon.world.RoomId;
import wordgames.dragon.world.Scenery;
import wordgames.dragon.world.TextId;
import wordgames.dragon.world.Thing;

/**
 * How one thing stands. A portal has two sides, so its place is nowhere.
 *
 * @param strength what is left of a creature's
 * @param lastBlow the name of the blow that a monster last announced, or empty
 * @param rewritten the text that has replaced its description, if any has
 * @param lastSeen the room in which the player last saw it, or nowhere
 */
public record ThingState(
        Place place, Set<Mark> marks, int strength, String lastBlow, Optional<TextId> rewritten, Place lastSeen) {
    public ThingState {
        marks = Set.copyOf(marks);
    }

    /** The thing as its author wrote it, before it is placed. */
    public static ThingState initial(Thing thing) {
        Set<Mark> marks = EnumSet.noneOf(Mark.class);
        if (thing.traits().hidden()) {
            marks.add(Mark.HIDDEN);
        }
        if (thing instanceof Artifact artifact && artifact.light().equals(Optional.of(Artifact.Light.LIT))) {
            marks.add(Mark.LIT);
        }
        if (thing instanceof Artifact artifact && artifact.clothing().equals(Optional.of(Artifact.Clothing.WORN))) {
            marks.add(Mark.WORN);
        }
        Place place = thing instanceof Scenery scenery
                ? scenery.room()
                : thing instanceof Player ? RoomId.FIRST : Nowhere.NOWHERE;
        int strength = thing instanceof Creature creature ? creature.strength() : 0;
        ThingState state = new ThingState(place, marks, strength, "", Optional.empty(), Nowhere.NOWHERE);
        return thing.lock().isPresent() ? state.turnedTo(thing.lock().get().initially()) : state;
    }

    public boolean is(Mark mark) {
        return marks.contains(mark);
    }

    public ThingState marked(Mark mark, boolean so) {
        if (is(mark) == so) {
            return this;
        }
        Set<Mark> changed = EnumSet.of(mark);
        changed.addAll(marks);
        if (!so) {
            changed.remove(mark);
        }
        return new ThingState(place, changed, strength, lastBlow, rewritten, lastSeen);
    }

    public ThingState turnedTo(Lock.Position position) {
        return marked(Mark.SHUT, position != Lock.Position.OPEN).marked(Mark.LOCKED, position == Lock.Position.LOCKED);
    }

    public ThingState at(Place newPlace) {
        return new ThingState(newPlace, marks, strength, lastBlow, rewritten, lastSeen);
    }

    public ThingState withStrength(int newStrength) {
        return new ThingState(place, marks, newStrength, lastBlow, rewritten, lastSeen);
    }

    public ThingState described(TextId text) {
        return new ThingState(place, marks, strength, lastBlow, Optional.of(text), lastSeen);
    }

    public ThingState announcing(Blow blow) {
        return new ThingState(place, marks, strength, blow.name(), rewritten, lastSeen).marked(Mark.POISED, true);
    }

    public ThingState seenIn(RoomId room) {
        return new ThingState(place, marks, strength, lastBlow, rewritten, room);
    }
}
