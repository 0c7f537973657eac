package wordgames.dragon.dialogue.parser;

import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import wordgames.dragon.dialogue.narration.Scene;
import wordgames.dragon.world.Monster;
import wordgames.dragon.world.RoomId;
import wordgames.dragon.world.Thing;
import wordgames.dragon.world.ThingId;
import wordgames.dragon.world.World;

/**
 * What the pronouns mean.
 *
 * @param latest the things last named
 * @param people the creatures named so far, the latest first
 * @param partner whom the player is talking to
 * @param place the room last named, unless a thing has been since
 */
public record Focus(
        List<ThingId> latest,
        List<ThingId> people,
        @Nullable ThingId partner,
        @Nullable RoomId place) {
    static final Focus NONE = new Focus(List.of(), List.of(), null, null);

    Focus on(List<ThingId> things, World world) {
        Stream<ThingId> creatures = things.stream().filter(thing -> world.thing(thing) instanceof Monster);
        return things.isEmpty()
                ? this
                : new Focus(
                        things,
                        Stream.concat(creatures, people.stream()).distinct().toList(),
                        partner,
                        null);
    }

    Focus on(RoomId room) {
        return new Focus(latest, people, partner, room);
    }

    Focus talkingTo(ThingId creature) {
        return new Focus(latest, people, creature, place);
    }

    /** What has just come into view may be "it" as well. */
    public Focus including(List<ThingId> things) {
        return new Focus(
                Stream.concat(latest.stream(), things.stream()).distinct().toList(), people, partner, place);
    }

    /** In another room, whatever did not come along is forgotten. */
    public Focus arrivingAt(Scene scene) {
        Set<ThingId> seen = scene.inSight().stream().map(Thing::id).collect(Collectors.toSet());
        return new Focus(
                latest.stream().filter(seen::contains).toList(),
                people.stream().filter(seen::contains).toList(),
                seen.contains(partner) ? partner : null,
                null);
    }
}
