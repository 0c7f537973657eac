package wordgames.dragon.dialogue.parser;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import wordgames.command.Tokens;
import wordgames.dragon.dialogue.narration.Scene;
import wordgames.dragon.dialogue.parser.Intent.Play;
import wordgames.dragon.dialogue.parser.Interpreter.Reading;
import wordgames.dragon.rules.Move;
import wordgames.dragon.rules.Rules;
import wordgames.dragon.state.GameState;
import wordgames.dragon.state.Mark;
import wordgames.dragon.world.Action;
import wordgames.dragon.world.Artifact;
import wordgames.dragon.world.Moveable;
import wordgames.dragon.world.Place;
import wordgames.dragon.world.Portal;
import wordgames.dragon.world.Room;
import wordgames.dragon.world.RoomId;
import wordgames.dragon.world.Thing;
import wordgames.dragon.world.ThingId;

/** Finds the names and verbs of a world that no sentence would reach, by typing each where its owner is. */
public final class UnreachableWords {
    private static final List<String> RESERVED = List.of("yes", "again", "oops", "note");

    private final Rules rules;
    private final Vocabulary vocabulary;
    private final GameState start;
    private final Set<String> warnings = new LinkedHashSet<>();

    private UnreachableWords(Rules rules) {
        this.rules = rules;
        this.vocabulary = new Vocabulary(rules.world());
        this.start = rules.newGame(1);
    }

    /** One sentence for each. */
    public static List<String> in(Rules rules) {
        UnreachableWords words = new UnreachableWords(rules);
        rules.world().things().forEach(words::check);
        rules.world().rooms().forEach(words::check);
        return List.copyOf(words.warnings);
    }

    private void check(Thing thing) {
        Scene scene = new Scene(rules, beside(thing));
        if (!scene.inSight().contains(thing)) {
            return;
        }
        Interpreter interpreter = new Interpreter(vocabulary, scene, Context.NONE, false);
        for (String name : Stream.concat(Stream.of(thing.name()), thing.traits().synonyms().stream()).toList()) {
            Tokens words = Tokens.of(Replies.message("example-verb") + " " + name);
            if (interpreter.read(words)
                    .filter(reading -> reading.sentence().rest().isEmpty() && reading.command().nouns().anyMatch(noun -> noun.fits(thing.id(), Name.Fit.PART)))
                    .isEmpty()) {
                warn(thing.key(), "unreachable-name", name);
            }
        }
        check(thing.key(), thing.actions(), " " + thing.name(), interpreter);
    }

    private void check(Room room) {
        Scene scene = new Scene(rules, rules.conjure(start, ThingId.PLAYER, room.id()));
        List<Action> actions = room.id().equals(start.here()) ? rules.world().actionsIn(room.id()) : room.actions();
        if (!actions.isEmpty()) {
            check(room.key(), actions, "", new Interpreter(vocabulary, scene, Context.NONE, false));
        }
    }

    private GameState beside(Thing thing) {
        if (thing instanceof Moveable) {
            return rules.conjure(start, thing.id(), thing instanceof Artifact ? ThingId.PLAYER : start.here());
        }
        Place room = thing instanceof Portal portal ? portal.exits().get(0).from() : start.roomOf(thing.id());
        return room instanceof RoomId ? rules.conjure(start, ThingId.PLAYER, room).mark(thing.id(), Mark.HIDDEN, false) : start;
    }

    /** A verb is lost if a line above its own takes the sentence and does something else with it. */
    private void check(String owner, List<Action> actions, String object, Interpreter interpreter) {
        for (String verb : actions.stream().flatMap(action -> action.words().stream()).distinct().toList()) {
            Optional<Reading> reading = interpreter.read(Tokens.of(verb + object));
            if (reading.filter(read -> vocabulary.means(verb, read.command().verb()) || !isSomethingElse(read)).isEmpty()) {
                warn(owner, "unreachable-verb", verb);
            }
        }
    }

    private static boolean isSomethingElse(Reading reading) {
        return RESERVED.contains(reading.command().meaning())
                || (reading.rank() == Rank.WORKS && !(reading.intent() instanceof Play play && play.move() instanceof Move.Act));
    }

    private void warn(String owner, String key, String word) {
        warnings.add(owner + ": " + Replies.message(key, word));
    }
}
