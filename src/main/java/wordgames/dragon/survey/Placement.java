package wordgames.dragon.survey;

import java.util.List;
import java.util.stream.Stream;
import wordgames.chance.Dice;
import wordgames.dragon.mapping.Mapping;
import wordgames.dragon.state.GameState;
import wordgames.dragon.world.Monster;
import wordgames.dragon.world.Thing;
import wordgames.dragon.world.ThingId;
import wordgames.dragon.world.World;

/** Places the artifacts and monsters of a new game. */
public final class Placement {
    private Placement() {}

    public static GameState arrange(World world, long seed) {
        Dice dice = new Dice(seed);
        List<ThingId> moveables = Stream.concat(world.monsters().stream(), world.artifacts().stream())
                .map(Thing::id)
                .toList();
        GameState state = new Mapping(world)
                .initializeRooms(
                        GameState.unplaced(world, seed),
                        moveables,
                        id -> world.thing(id) instanceof Monster monster
                                ? monster.places()
                                : world.artifact(id).places(),
                        dice);
        return state.with(state.pace().rolled(dice.state()));
    }
}
