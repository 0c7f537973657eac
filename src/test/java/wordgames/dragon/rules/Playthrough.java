package wordgames.dragon.rules;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import wordgames.Dice;
import wordgames.dragon.state.GameState;
import wordgames.dragon.state.Mark;
import wordgames.dragon.world.Action;
import wordgames.dragon.world.Direction;
import wordgames.dragon.world.Exit;
import wordgames.dragon.world.RoomId;
import wordgames.dragon.world.Thing;
import wordgames.dragon.world.ThingId;
import wordgames.dragon.world.World;
import wordgames.dragon.world.file.WorldReader;

/** A game played by moves, with things and rooms named by the author's ids. */
public final class Playthrough {
    /** Two rooms joined by an arch, and an ending that no test meets by chance. */
    private static final String STAGE = """
            format: 1
            id: stage
            title: Stage
            flags: [raised]
            scores: {puzzle: 7}
            rooms:
              hall:
                name: Hall
                description: A hall.
                actions: {verbs: bow, message: Applause., effects: {win: Curtain.}}
                scenery:
                  box: {description: A box., container: shut}
              yard: {name: Yard, description: A yard.}
              cave: {name: Cave, description: A cave., dark: true}
            portals:
              arch: {from: hall, direction: north, to: yard, description: an arch}
            """;

    public final Rules rules;
    public GameState state;

    public Playthrough(World world, long seed) {
        rules = new Rules(world);
        state = rules.newGame(seed);
    }

    /** The stage, continued by more YAML: further portals first, then any other sections. */
    public static World stage(String more) {
        return WorldReader.read(STAGE + more, "stage.yaml", "stage.yaml");
    }

    public static Playthrough on(String more) {
        return new Playthrough(stage(more), 1);
    }

    public ThingId id(String key) {
        return rules.world().things().stream()
                .filter(thing -> thing.key().equals(key))
                .findFirst()
                .orElseThrow()
                .id();
    }

    public RoomId room(String key) {
        return rules.world().rooms().stream()
                .filter(room -> room.key().equals(key))
                .findFirst()
                .orElseThrow()
                .id();
    }

    public String placeOf(String key) {
        return rules.world().keyOf(state.placeOf(id(key)));
    }

    public Move handle(Move.Verb verb, String subject) {
        return new Move.Handle(verb, id(subject));
    }

    public Move handle(Move.Verb verb, String subject, String tool) {
        return new Move.Handle(verb, id(subject), id(tool));
    }

    /** Plays a move that must succeed. */
    public List<Event> play(Move move) {
        Outcome outcome = rules.play(state, move);
        assertThat(outcome).isInstanceOf(Outcome.Done.class);
        state = ((Outcome.Done) outcome).state();
        return ((Outcome.Done) outcome).events();
    }

    public List<Event> play(Move.Verb verb, String subject) {
        return play(handle(verb, subject));
    }

    /** The author's words among the events of a move that must succeed. */
    public String told(Move move) {
        return play(move).stream()
                .filter(Event.Told.class::isInstance)
                .map(event -> ((Event.Told) event).text())
                .collect(Collectors.joining(" "));
    }

    public boolean is(String key, Mark mark) {
        return state.is(id(key), mark);
    }

    public List<Event> go(Direction direction) {
        return play(new Move.Go(direction));
    }

    public List<Event> pass() {
        return play(Move.Simple.WAIT);
    }

    public Outcome.Refused refusal(Move move) {
        return (Outcome.Refused) rules.play(state, move);
    }

    /** Makes some moves as an aimless player would, stopping short of the end of the game. */
    public List<Move> wander(int tries, Dice dice) {
        List<Move> made = new ArrayList<>();
        for (int i = 0; i < tries; i++) {
            Move move = anyMove(dice);
            if (rules.play(state, move) instanceof Outcome.Done done
                    && !done.state().isOver()) {
                state = done.state();
                made.add(move);
            }
        }
        return made;
    }

    private Move anyMove(Dice dice) {
        List<Exit> exits = rules.world().room(state.here()).exits();
        if (!exits.isEmpty() && dice.chance(25)) {
            return new Move.Go(dice.pick(exits).direction());
        }
        List<ThingId> inSight = rules.sight().inSight(state);
        Thing subject = rules.world().thing(dice.pick(inSight));
        if (!subject.actions().isEmpty() && dice.chance(50)) {
            Action action = dice.pick(subject.actions());
            return new Move.Act(action.words().get(0), subject.id(), action.tool());
        }
        return new Move.Handle(
                dice.pick(List.of(Move.Verb.values())), subject.id(), dice.chance(30) ? dice.pick(inSight) : null);
    }
}
