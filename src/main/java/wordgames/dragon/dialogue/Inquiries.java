package wordgames.dragon.dialogue;

import static wordgames.dragon.dialogue.narration.English.quoted;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import wordgames.dragon.dialogue.narration.Directions;
import wordgames.dragon.dialogue.narration.Noun;
import wordgames.dragon.dialogue.narration.Refusals;
import wordgames.dragon.dialogue.narration.Scene;
import wordgames.dragon.dialogue.parser.Intent;
import wordgames.dragon.world.Creature;
import wordgames.dragon.world.Exit;
import wordgames.dragon.world.Portal;
import wordgames.dragon.world.Room;
import wordgames.dragon.world.RoomId;
import wordgames.dragon.world.Thing;
import wordgames.dragon.world.ThingId;

/** Answers {@code find} and {@code recall}, from the things that the player has seen and what they have been told. */
record Inquiries(Scene scene, Memory memory) {
    private static final String HOW_TO_FIND = "Look inside things, ask people, or type \"hint\".";

    void find(Intent.Meta find, Reply reply) {
        List<ThingId> things = seen(find);
        Optional<Room> room = find.rooms().stream()
                .filter(id -> scene.state().of(id).visited())
                .map(scene.world()::room)
                .findFirst();
        if (room.isPresent() && things.stream().allMatch(thing -> scene.world().thing(thing) instanceof Portal)) {
            reply.say(wayTo(room.get()));
        } else if (!things.isEmpty()) {
            things.stream().map(this::whereabouts).distinct().forEach(reply::say);
        } else {
            memory.balkAt(find.things());
            reply.refuse("You have not come across " + subject(find) + " yet, here or elsewhere. "
                    + memory.recollection().directionsTo(find.keywords()).orElse(HOW_TO_FIND) + " "
                    + Directions.untried(scene));
        }
    }

    /** For a place that the player has yet to find. */
    void directions(Intent.Meta place, Reply reply) {
        reply.refuse("You do not know the way there yet. "
                + memory.recollection().directionsTo(place.keywords()).orElseGet(() -> Directions.untried(scene)));
    }

    void recall(Intent.Meta recall, Reply reply) {
        reply.say(seen(recall).stream()
                .findFirst()
                .map(thing -> (scene.state().description(thing) + " " + whereabouts(thing)).strip())
                .or(() -> memory.recollection().about(recall.keywords(), scene))
                .orElse("Nothing that you have learned so far answers that. To learn more, explore, examine things and"
                        + " ask people, or type \"hint\"."));
    }

    private static String subject(Intent.Meta inquiry) {
        List<String> words = inquiry.keywords();
        return words.isEmpty() || words.size() > 2 ? "that" : "any " + quoted(String.join(" ", words));
    }

    /** Those in sight come first. */
    private List<ThingId> seen(Intent.Meta inquiry) {
        return inquiry.things().stream()
                .filter(thing -> scene.state().of(thing).lastSeen() instanceof RoomId)
                .sorted(Comparator.comparing(thing -> !isInSight(thing)))
                .toList();
    }

    private boolean isInSight(ThingId thing) {
        return scene.inSight().contains(scene.world().thing(thing));
    }

    private String whereabouts(ThingId thing) {
        Noun noun = scene.noun(thing);
        Optional<Exit> exit = scene.exitThrough(thing);
        if (scene.carries(thing)) {
            return noun.fill("You are carrying {the}.");
        } else if (!isInSight(thing)) {
            return new Refusals(scene).whereabouts(thing);
        } else if (exit.isPresent()) {
            return noun.fill("{The} {is|are} here, ")
                    + Directions.toward(exit.get().direction()) + ".";
        } else if (scene.state().placeOf(thing) instanceof ThingId id) {
            Thing holder = scene.world().thing(id);
            String how =
                    holder instanceof Creature ? "held by " : holder.traits().surface() ? "on " : "in ";
            return noun.fill("{The} {is|are} here, ") + how + scene.the(id) + ".";
        }
        return noun.fill("{The} {is|are} right here.");
    }

    private String wayTo(Room room) {
        Optional<List<Exit>> route = KnownWays.to(room.id(), scene);
        if (route.isEmpty()) {
            return "You know of no way to " + room.name() + " from here.";
        } else if (route.get().isEmpty()) {
            return "You are there now.";
        }
        String directions =
                route.get().stream().map(exit -> exit.direction().word()).collect(Collectors.joining(", "));
        return "The way to " + room.name() + " is " + directions + ". \"go there\" walks you there.";
    }
}
