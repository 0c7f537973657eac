package wordgames.dragon.dialogue;

import static java.util.stream.Collectors.joining;
import static wordgames.dragon.dialogue.narration.English.quoted;

import java.util.List;
import java.util.Optional;
import wordgames.dragon.dialogue.narration.Directions;
import wordgames.dragon.dialogue.narration.Noun;
import wordgames.dragon.dialogue.narration.Refusals;
import wordgames.dragon.dialogue.narration.Scene;
import wordgames.dragon.dialogue.vocabulary.Words;
import wordgames.dragon.world.Creature;
import wordgames.dragon.world.Exit;
import wordgames.dragon.world.Room;
import wordgames.dragon.world.ThingId;

/** Answers {@code find}, from what the player has seen. */
record Whereabouts(Scene scene) {
    String of(ThingId thing) {
        Noun noun = scene.noun(thing);
        Optional<Exit> exit = scene.exitThrough(thing);
        if (scene.carries(thing)) {
            return noun.fill("You are carrying {the}.");
        } else if (!scene.inSight().contains(scene.world().thing(thing))) {
            return new Refusals(scene).whereabouts(thing);
        } else if (exit.isPresent()) {
            return noun.fill("{The} {is|are} here, ")
                    + Directions.toward(exit.get().direction()) + ".";
        } else if (scene.state().placeOf(thing) instanceof ThingId holder) {
            String how = scene.world().thing(holder) instanceof Creature ? "held by " : "in ";
            return noun.fill("{The} {is|are} here, ") + how + scene.the(holder) + ".";
        }
        return noun.fill("{The} {is|are} right here.");
    }

    String of(Room room) {
        Optional<List<Exit>> route = KnownWays.to(room.id(), scene);
        if (route.isEmpty()) {
            return "You know of no way to " + room.name() + " from here.";
        } else if (route.get().isEmpty()) {
            return "You are there now.";
        }
        String directions =
                route.get().stream().map(exit -> exit.direction().word()).collect(joining(", "));
        return "The way to " + room.name() + " is " + directions + ". " + quoted("go to " + Words.of(room.name()))
                + " walks you there.";
    }
}
