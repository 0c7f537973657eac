package wordgames.dragon.planner;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import wordgames.dragon.state.GameState;
import wordgames.dragon.state.Mark;
import wordgames.dragon.world.Monster;
import wordgames.dragon.world.Place;
import wordgames.dragon.world.Thing;
import wordgames.dragon.world.World;

/** A state without the clock, the dice and the monsters' wanderings: two that are equal show no progress between them. */
record StateKey(List<Place> places, List<Set<Mark>> marks, Set<String> flags, Set<String> spent) {
    static StateKey of(World world, GameState state) {
        List<Place> places = new ArrayList<>();
        List<Set<Mark>> marks = new ArrayList<>();
        for (Thing thing : world.things()) {
            if (!(thing instanceof Monster monster && monster.habits().wander() > 0)) {
                places.add(state.placeOf(thing.id()));
            }
            marks.add(state.of(thing.id()).marks());
        }
        return new StateKey(places, marks, state.story().flags(), state.story().spent());
    }
}
