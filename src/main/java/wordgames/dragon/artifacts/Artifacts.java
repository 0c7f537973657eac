package wordgames.dragon.artifacts;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;
import wordgames.dragon.state.GameState;
import wordgames.dragon.state.Mark;
import wordgames.dragon.world.Action;
import wordgames.dragon.world.Artifact;
import wordgames.dragon.world.ThingId;
import wordgames.dragon.world.World;

/** Keeps track of the artifacts, and of the actions that a world allows on them and on its other things. */
public final class Artifacts {
    /** The force of a blow with bare hands. */
    public static final int FISTS = 1;

    private final World world;

    public Artifacts(World world) {
        this.world = world;
    }

    /** The action words: every verb that this world adds to the vocabulary. */
    public Set<String> actionWords() {
        Set<String> words = new TreeSet<>();
        world.actions().forEach(action -> words.addAll(action.words()));
        return words;
    }

    /** The actions that a verb may mean for a thing or, given none, for the player's room. */
    public List<Action> actionsFor(GameState state, String verb, @Nullable ThingId subject) {
        List<Action> all = subject == null
                ? world.actionsIn(state.here())
                : world.thing(subject).actions();
        return all.stream()
                .filter(action -> action.words().contains(verb) && state.includes(action.script()))
                .toList();
    }

    public Optional<ThingId> wielded(GameState state) {
        for (Artifact artifact : world.artifacts()) {
            if (state.is(artifact.id(), Mark.WIELDED)) {
                return Optional.of(artifact.id());
            }
        }
        return Optional.empty();
    }

    /** What a blow with an artifact takes from a monster, or a blow with fists if there is none. */
    public int force(@Nullable ThingId weapon) {
        return weapon == null ? FISTS : world.artifact(weapon).force();
    }

    public GameState wield(GameState state, ThingId artifact) {
        return unwield(state).mark(artifact, Mark.WIELDED, true);
    }

    public GameState unwield(GameState state) {
        return wielded(state).map(old -> state.mark(old, Mark.WIELDED, false)).orElse(state);
    }

    /** The points for a treasure, once the player has carried it. */
    public int pointsFor(GameState state, Artifact artifact) {
        return state.is(artifact.id(), Mark.FOUND) ? artifact.points() : 0;
    }
}
