package wordgames.dragon.authoring;

import static java.util.stream.Collectors.toSet;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.LongStream;
import wordgames.dragon.rules.Rules;
import wordgames.dragon.survey.OwnedAction;
import wordgames.dragon.survey.Survey;
import wordgames.dragon.world.Effect;
import wordgames.dragon.world.Moveable;
import wordgames.dragon.world.Nowhere;
import wordgames.dragon.world.Place;
import wordgames.dragon.world.Portal;
import wordgames.dragon.world.Room;
import wordgames.dragon.world.RoomId;
import wordgames.dragon.world.Scenery;
import wordgames.dragon.world.Script;
import wordgames.dragon.world.Thing;
import wordgames.dragon.world.ThingId;
import wordgames.dragon.world.Trigger;
import wordgames.dragon.world.World;

/**
 * Finds the parts of a world that no player can get to, by surveying a number of new games. It keeps quiet about what
 * merely follows from another finding, such as the scenery of a room that cannot be reached.
 */
final class UnreachableParts {
    private static final int GAMES_SURVEYED = 12;

    private final World world;
    private final List<Survey> surveys;
    private final List<Finding> findings = new ArrayList<>();

    private UnreachableParts(Rules rules) {
        world = rules.world();
        surveys = LongStream.rangeClosed(1, GAMES_SURVEYED)
                .mapToObj(seed -> Survey.ofEverything(rules.newGame(seed)))
                .toList();
    }

    static List<Finding> findings(Rules rules) {
        UnreachableParts reach = new UnreachableParts(rules);
        reach.checkRooms();
        rules.world().things().stream()
                .filter(thing -> !reach.isExcused(thing.id()))
                .forEach(reach::reportUnreached);
        reach.checkScripts();
        reach.checkScores();
        return reach.findings;
    }

    private void checkRooms() {
        for (Room room : world.rooms()) {
            if (!isExcused(room.id())) {
                error("Room \"" + room.key() + "\" can never be reached.");
            }
        }
    }

    private void reportUnreached(Thing thing) {
        String name = Names.of(thing.id(), world);
        List<Place> places = placesOf(thing);
        if (places.equals(List.of(Nowhere.NOWHERE))) {
            error(name + " starts nowhere, and nothing that can happen brings it within reach.");
        } else if (places.stream().anyMatch(this::isReached)) {
            error(name + " can never be found: it stays "
                    + (thing.traits().hidden() ? "hidden." : "shut away or in the dark."));
        } else if (thing instanceof Moveable && !places.stream().allMatch(world.cover().unreachable()::contains)) {
            error(name + " can never be found: every place where it may start is out of reach.");
        }
    }

    private static List<Place> placesOf(Thing thing) {
        if (thing instanceof Moveable moveable) {
            return moveable.places();
        } else if (thing instanceof Portal portal) {
            return portal.exits().stream().<Place>map(exit -> exit.from()).toList();
        }
        return thing instanceof Scenery scenery ? List.of(scenery.room()) : List.of();
    }

    private void checkScripts() {
        for (List<OwnedAction> choice : DeadScripts.asWritten(world)) {
            OwnedAction first = choice.get(0);
            if (isReached(first.owner()) && choice.stream().noneMatch(this::canHappen)) {
                boolean hasTool = choice.stream()
                        .map(OwnedAction::tool)
                        .anyMatch(tool -> tool == null || isReached(tool));
                error("The " + Names.of(first, world) + " can never happen: "
                        + (hasTool ? "its conditions never hold." : "its tool can never be found."));
            }
        }
        for (Trigger trigger : world.triggers()) {
            RoomId room = trigger.enter();
            if (!canHappen(trigger.script()) && (room == null || isReached(room))) {
                error("The " + Names.of(trigger) + " can never happen: its conditions never hold.");
            }
        }
    }

    private void checkScores() {
        
        Set<Effect> effects =
                world.scripts().stream().flatMap(script -> script.effects().stream()).collect(toSet());
        for (String puzzle : world.puzzles().keySet()) {
            if (!effects.contains(new Effect.Score(puzzle))) {
                error("No effect awards the score \"" + puzzle + "\", so nobody can earn full marks.");
            }
        }
    }

    private boolean isReached(Place place) {
        return place instanceof RoomId room
                ? room.equals(RoomId.HERE) || inAnyGame(survey -> survey.canReach(room))
                : place instanceof ThingId thing && inAnyGame(survey -> survey.canMeet(thing));
    }

    private boolean isExcused(Place place) {
        return world.cover().unreachable().contains(place) || isReached(place);
    }

    /** The games surveyed may all have other secrets than it was written for. */
    private boolean canHappen(OwnedAction action) {
        return DeadScripts.dependsOnSecrets(action.script()) || inAnyGame(survey -> survey.canHappen(action.action()));
    }

    private boolean canHappen(Script script) {
        return DeadScripts.dependsOnSecrets(script) || inAnyGame(survey -> survey.canHappen(script));
    }

    private boolean inAnyGame(Predicate<Survey> question) {
        return surveys.stream().anyMatch(question);
    }

    private void error(String sentence) {
        findings.add(Finding.error(sentence));
    }
}
