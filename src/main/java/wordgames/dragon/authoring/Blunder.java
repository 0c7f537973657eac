package wordgames.dragon.authoring;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;
import wordgames.dragon.rules.Move;
import wordgames.dragon.state.GameState;
import wordgames.dragon.world.Artifact;
import wordgames.dragon.world.Condition;
import wordgames.dragon.world.Exit;
import wordgames.dragon.world.Monster;
import wordgames.dragon.world.Nowhere;
import wordgames.dragon.world.Place;
import wordgames.dragon.world.Portal;
import wordgames.dragon.world.Script;
import wordgames.dragon.world.ThingId;
import wordgames.dragon.world.World;

/**
 * Something that a player might do and be unable to take back.
 *
 * @param title starts a sentence about it
 * @param site the room where it is done, or a thing that is there
 * @param props the artifacts that it takes
 * @param conditions what else must hold, beyond being there with those
 * @param isDone whether the move has had its effect
 * @param travels whether it carries the player off, so that whatever they put down first is left behind
 */
record Blunder(
        String title,
        Place site,
        List<ThingId> props,
        List<Condition> conditions,
        Move move,
        Predicate<GameState> isDone,
        boolean travels) {
    static List<Blunder> allIn(World world) {
        return Stream.of(
                        OwnedAction.allIn(world).stream()
                                .filter(deed -> deed.action().changesAnything())
                                .flatMap(deed -> doing(world, deed)),
                        world.artifacts().stream()
                                .filter(artifact -> artifact.kind() instanceof Artifact.Food)
                                .map(Blunder::eating),
                        world.monsters().stream().map(Blunder::killing),
                        world.rooms().stream()
                                .flatMap(room -> room.exits().stream())
                                .filter(exit -> mayBeFinal(world, exit))
                                .map(exit -> crossing(world, exit)))
                .flatMap(blunders -> blunders)
                .toList();
    }

    /** A portal's action can be done from either side. */
    private static Stream<Blunder> doing(World world, OwnedAction deed) {
        Script script = deed.action().script();
        List<ThingId> props = carriedFor(script.conditions());
        Stream.ofNullable(deed.action().tool()).forEach(props::add);
        Stream<? extends Place> sites = Stream.of(deed.owner());
        if (deed.owner() instanceof ThingId owner && world.thing(owner) instanceof Artifact) {
            props.add(owner);
            sites = Stream.of(script.room().<Place>map(room -> room).orElse(ThingId.PLAYER));
        } else if (deed.owner() instanceof ThingId owner && world.thing(owner) instanceof Portal portal) {
            sites = portal.exits().stream().map(Exit::from);
        }
        return sites.map(site -> new Blunder(
                deed.title(world),
                site,
                props,
                others(script.conditions()),
                deed.move(),
                state -> state.story().spent().contains(script.key()),
                script.movesThePlayer()));
    }

    private static Blunder eating(Artifact food) {
        return new Blunder(
                "Eating \"" + food.key() + "\"",
                ThingId.PLAYER,
                List.of(food.id()),
                List.of(),
                new Move.Handle(Move.Verb.EAT, food.id()),
                isGone(food.id()),
                false);
    }

    private static Blunder killing(Monster monster) {
        return new Blunder(
                "Killing \"" + monster.key() + "\"",
                monster.id(),
                List.of(),
                List.of(),
                new Move.Handle(Move.Verb.ATTACK, monster.id()),
                isGone(monster.id()),
                false);
    }

    private static Blunder crossing(World world, Exit exit) {
        return new Blunder(
                "Going through " + Finding.quoted(world, exit.portal()),
                exit.from(),
                carriedFor(world.portal(exit.portal()).conditions()),
                others(world.portal(exit.portal()).conditions()),
                new Move.Go(exit.direction()),
                state -> !state.here().equals(exit.from()),
                true);
    }

    /** There is no way back, or a trigger lies in wait that might close it. */
    private static boolean mayBeFinal(World world, Exit exit) {
        boolean isOneWay = world.portal(exit.portal()).exits().size() == 1;
        return !exit.to().equals(exit.from())
                && (isOneWay
                        || world.triggers().stream()
                                .anyMatch(trigger -> exit.to().equals(trigger.enter())));
    }

    private static Predicate<GameState> isGone(ThingId thing) {
        return state -> state.placeOf(thing) == Nowhere.NOWHERE;
    }

    private static List<Condition> others(List<Condition> conditions) {
        return conditions.stream()
                .filter(condition -> !isAboutThePlayer(condition) && !isAboutThePlayer(condition.negated()))
                .toList();
    }

    private static boolean isAboutThePlayer(Condition condition) {
        return condition instanceof Condition.Has || condition instanceof Condition.In;
    }

    private static List<ThingId> carriedFor(List<Condition> conditions) {
        List<ThingId> carried = new ArrayList<>();
        for (Condition condition : conditions) {
            if (condition instanceof Condition.Has has) {
                carried.add(has.artifact());
            }
        }
        return carried;
    }
}
