package wordgames.dragon.dialogue.narration;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import wordgames.dragon.rules.Move;
import wordgames.dragon.rules.Outcome;
import wordgames.dragon.rules.Rules;
import wordgames.dragon.state.GameState;
import wordgames.dragon.state.Mark;
import wordgames.dragon.world.Direction;
import wordgames.dragon.world.Exit;
import wordgames.dragon.world.Place;
import wordgames.dragon.world.Room;
import wordgames.dragon.world.Thing;
import wordgames.dragon.world.ThingId;
import wordgames.dragon.world.Traits;
import wordgames.dragon.world.World;

/** One moment of a game as the player finds it: a short way to ask the rules the questions that words depend on. */
public record Scene(Rules rules, GameState state) {

    public Scene at(GameState moment) {
        return new Scene(rules, moment);
    }

    public World world() {
        return rules.world();
    }

    public Room room() {
        return world().room(state.here());
    }

    public boolean isLit() {
        return rules.sight().isLit(state);
    }

    /** All that the player can name, but for the player. */
    public List<Thing> inSight() {
        return rules.sight().inSight(state).stream()
                .filter(id -> !id.equals(ThingId.PLAYER))
                .map(world()::thing)
                .toList();
    }

    public List<Exit> exits() {
        return rules.mapping().listPortals(state, state.here());
    }

    public Optional<Exit> exit(Direction direction) {
        return rules.mapping().exit(state, state.here(), direction);
    }

    public Optional<Exit> exitThrough(ThingId portal) {
        return exits().stream().filter(exit -> exit.portal().equals(portal)).findFirst();
    }

    public List<ThingId> creatures() {
        return rules.mapping().listCreatures(state, state.here());
    }

    /** The creatures here that may strike the player. */
    public List<ThingId> foes() {
        return creatures().stream()
                .filter(creature -> rules.creatures().isDangerous(state, creature))
                .toList();
    }

    /** The artifacts that lie directly in a place, unless it is shut. */
    public List<ThingId> contents(Place place) {
        return place instanceof ThingId holder && state.is(holder, Mark.SHUT)
                ? List.of()
                : rules.mapping().listArtifacts(state, place);
    }

    public boolean carries(ThingId thing) {
        return state.isWithin(thing, ThingId.PLAYER);
    }

    public Outcome play(Move move) {
        return rules.play(state, move);
    }

    public Noun noun(ThingId thing) {
        return Noun.of(world().thing(thing));
    }

    public String the(ThingId thing) {
        return noun(thing).definite();
    }

    /** "in the box" or "on the hook". */
    public String within(ThingId container) {
        return (world().thing(container).traits().surface() ? "on " : "in ") + the(container);
    }

    /** "on the stool" or "in the bath". */
    public String seatedAt(ThingId seat) {
        boolean inside = world().thing(seat).traits().seat().equals(Optional.of(Traits.Seat.IN));
        return (inside ? "in " : "on ") + the(seat);
    }

    /** "a key, a bottle and another bottle". */
    public String list(List<ThingId> things) {
        List<String> names = new ArrayList<>();
        for (ThingId thing : things) {
            String name = noun(thing).indefinite();
            names.add(names.contains(name) ? name.replaceFirst("^an? ", "another ") : name);
        }
        return English.all(names);
    }
}
