package wordgames.dragon.authoring;

import static java.util.stream.Collectors.toSet;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import wordgames.dragon.rules.Rules;
import wordgames.dragon.state.Secrets;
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
import wordgames.dragon.world.SecretDraw;
import wordgames.dragon.world.Thing;
import wordgames.dragon.world.Trigger;
import wordgames.dragon.world.World;

/**
 * Finds the parts of a world that no player can get to, by surveying a number of new games. It keeps quiet about what
 * merely follows from another finding, such as the scenery of a room that cannot be reached.
 */
final class UnreachableParts {
    private static final int GAMES_SURVEYED = 12;

    private final World world;
    private final Set<Place> reached = new HashSet<>(Set.of(RoomId.HERE));
    private final Set<String> scriptsThatHappen = new HashSet<>();
    private final List<Finding> findings = new ArrayList<>();

    private UnreachableParts(Rules rules) {
        world = rules.world();
        int games = world.plot().draws().stream()
                .mapToInt(draw -> draw.options().size())
                .reduce(GAMES_SURVEYED, Math::max);
        for (int seed = 1; seed <= games; seed++) {
            note(Survey.ofEverything(rules.newGame(seed, secretsOfGame(seed))));
        }
    }

    /** From game to game, each secret takes each of its options in turn. */
    private Secrets secretsOfGame(int game) {
        Map<String, String> options = new HashMap<>();
        for (SecretDraw draw : world.plot().draws()) {
            for (int pick = 0; pick < draw.secrets().size(); pick++) {
                options.put(
                        draw.secrets().get(pick),
                        draw.options().get((game + pick) % draw.options().size()));
            }
        }
        return Secrets.completing(world, options);
    }

    private void note(Survey survey) {
        world.rooms().stream().map(Room::id).filter(survey::canReach).forEach(reached::add);
        world.things().stream().map(Thing::id).filter(survey::canMeet).forEach(reached::add);
        OwnedAction.allIn(world).stream()
                .filter(action -> survey.canHappen(action.action()))
                .forEach(action -> scriptsThatHappen.add(action.script().key()));
        world.triggers().stream()
                .filter(survey::canHappen)
                .forEach(trigger -> scriptsThatHappen.add(trigger.script().key()));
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
        String name = AuthorsNames.of(thing.id(), world);
        List<Place> places = placesOf(thing);
        if (places.equals(List.of(Nowhere.NOWHERE))) {
            error(name + " starts nowhere, and nothing that can happen brings it within reach.");
        } else if (places.stream().anyMatch(this::isReached)) {
            error(name + " can never be found: it stays "
                    + (thing.traits().hidden() ? "hidden." : "shut away or in the dark."));
        } else if (thing instanceof Moveable
                && !places.stream().allMatch(world.cover().unreachable()::contains)) {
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
            if (isReached(first.owner()) && !canHappen(first.script())) {
                boolean hasTool =
                        choice.stream().map(OwnedAction::tool).anyMatch(tool -> tool == null || isReached(tool));
                error("The " + AuthorsNames.of(first, world) + " can never happen: "
                        + (hasTool ? "its conditions never hold." : "its tool can never be found."));
            }
        }
        for (Trigger trigger : world.triggers()) {
            RoomId room = trigger.enter();
            if (!canHappen(trigger.script()) && (room == null || isReached(room))) {
                error("The " + AuthorsNames.of(trigger) + " can never happen: its conditions never hold.");
            }
        }
    }

    private void checkScores() {

        Set<Effect> effects = world.scripts().stream()
                .flatMap(script -> script.effects().stream())
                .collect(toSet());
        for (String puzzle : world.puzzles().keySet()) {
            if (!effects.contains(new Effect.Score(puzzle))) {
                error("No effect awards the score \"" + puzzle + "\", so nobody can earn full marks.");
            }
        }
    }

    private boolean isReached(Place place) {
        return reached.contains(place);
    }

    private boolean isExcused(Place place) {
        return world.cover().unreachable().contains(place) || isReached(place);
    }

    /** No game surveyed may have had the mix of secrets that a script was written for. */
    private boolean canHappen(Script script) {
        return scriptsThatHappen.contains(script.key()) || DeadScripts.dependsOnSecrets(script);
    }

    private void error(String sentence) {
        findings.add(Finding.error(sentence));
    }
}
