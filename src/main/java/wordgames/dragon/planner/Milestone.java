package wordgames.dragon.planner;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import wordgames.dragon.state.GameState;
import wordgames.dragon.state.Mark;
import wordgames.dragon.state.Story;
import wordgames.dragon.world.Monster;
import wordgames.dragon.world.Place;
import wordgames.dragon.world.Thing;

/** A state without the clock, the dice and the monsters' wanderings: two that are equal show no progress between them. */
record Milestone(List<Place> places, List<Set<Mark>> marks, List<Integer> strengths, Story story) {
    static Milestone of(GameState state) {
        List<Place> places = new ArrayList<>();
        List<Set<Mark>> marks = new ArrayList<>();
        for (Thing thing : state.world().things()) {
            if (!(thing instanceof Monster monster && monster.habits().wander() > 0)) {
                places.add(state.placeOf(thing.id()));
            }
            marks.add(state.of(thing.id()).marks());
        }
        List<Integer> strengths = state.world().monsters().stream()
                .map(monster -> state.of(monster.id()).strength())
                .toList();
        return new Milestone(places, marks, strengths, state.story().withTimers(Map.of()));
    }
}
