package wordgames.dragon.dialogue;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;
import wordgames.dragon.dialogue.narration.English;
import wordgames.dragon.dialogue.narration.Scene;
import wordgames.dragon.state.GameState;
import wordgames.dragon.state.Mark;
import wordgames.dragon.world.Monster;
import wordgames.dragon.world.Scenery;
import wordgames.dragon.world.Thing;
import wordgames.dragon.world.ThingId;

/** Answers "what can I do" with commands that suit what is in plain sight. It gives no puzzle away. */
final class Suggestions {
    private Suggestions() {}

    /** @param obstacles what has lately stopped the player */
    static String of(Scene scene, List<ThingId> obstacles) {
        GameState state = scene.state();
        if (state.isOver()) {
            return Help.GAME_OVER;
        }
        List<String> ideas = Stream.of(
                        idea(scene, "attack", thing -> scene.foes().contains(thing.id())),
                        idea(
                                scene,
                                "talk to",
                                thing -> thing instanceof Monster
                                        && !scene.foes().contains(thing.id())),
                        idea(
                                scene,
                                "take",
                                thing -> scene.contents(state.here()).contains(thing.id())),
                        idea(scene, "open", thing -> thing.isContainer() && state.is(thing.id(), Mark.SHUT)),
                        idea(scene, "examine", thing -> thing instanceof Scenery),
                        wayOn(scene))
                .flatMap(Optional::stream)
                .map(English::quoted)
                .toList();
        String stumbled = obstacles.stream()
                .filter(thing -> scene.inSight().contains(scene.world().thing(thing)) && !scene.carries(thing))
                .findFirst()
                .map(thing -> scene.noun(thing)
                        .fill("For what {the} {needs|need}, examine {them}, ask someone, or type \"hint\". "))
                .orElse("");
        return stumbled + (ideas.isEmpty() ? "" : "You could try " + English.either(ideas) + ". ")
                + "\"look\" describes this place again, \"help\" explains the game, and \"hint\" helps when you are stuck.";
    }

    private static Optional<String> idea(Scene scene, String verb, Predicate<Thing> suits) {
        return scene.inSight().stream().filter(suits).findFirst().map(thing -> verb + " " + thing.name());
    }

    /** An exit that the player has not tried, if there is one. */
    private static Optional<String> wayOn(Scene scene) {
        return scene.exits().stream()
                .min(Comparator.comparing(exit -> scene.state().is(exit.portal(), Mark.CROSSED)))
                .map(exit -> "go " + exit.direction().word());
    }
}
