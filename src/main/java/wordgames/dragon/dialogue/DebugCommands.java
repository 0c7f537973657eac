package wordgames.dragon.dialogue;

import static wordgames.dragon.dialogue.narration.English.quoted;

import java.util.List;
import java.util.function.Function;
import java.util.function.Predicate;
import wordgames.dragon.dialogue.narration.English;
import wordgames.dragon.dialogue.parser.Focus;
import wordgames.dragon.dialogue.vocabulary.GameCommand;
import wordgames.dragon.dialogue.vocabulary.Words;
import wordgames.dragon.rules.Rules;
import wordgames.dragon.save.Moment;
import wordgames.dragon.save.RecordCredit;
import wordgames.dragon.save.SaveFile;
import wordgames.dragon.world.Artifact;
import wordgames.dragon.world.Monster;
import wordgames.dragon.world.Place;
import wordgames.dragon.world.Room;
import wordgames.dragon.world.Thing;
import wordgames.dragon.world.ThingId;
import wordgames.dragon.world.World;
import wordgames.dragon.world.file.WorldFiles;
import wordgames.failure.Failure;

/** The authors' commands, which move things about outside the rules. Each takes an id as well as a name. */
final class DebugCommands {
    private final Game game;
    private final World world;

    DebugCommands(Game game) {
        this.game = game;
        this.world = game.rules().world();
    }

    /**
     * Says what was done.
     *
     * @throws Failure if nothing was
     */
    String obey(GameCommand command, Words name) {
        return switch (command) {
            case TELEPORT -> teleport(name);
            case SUMMON -> summon(name);
            default -> reload();
        };
    }

    private String teleport(Words words) {
        Words name = words.upTo(1).is("to") ? words.from(1) : words;
        Room room = one(
                name,
                "room",
                world.rooms(),
                Room::key,
                game.parser(Focus.NONE).mentions().rooms(name, any -> true));
        conjure("teleport " + room.key(), ThingId.PLAYER, room.id());
        return "Teleported to " + room.key() + ".";
    }

    private String summon(Words name) {
        Predicate<Thing> moveable = thing -> thing instanceof Artifact || thing instanceof Monster;
        Thing thing = one(
                name,
                "artifact or creature",
                world.things().stream().filter(moveable).toList(),
                Thing::key,
                game.parser(Focus.NONE).mentions().anywhere(name).stream()
                        .filter(moveable)
                        .toList());
        if (thing instanceof Monster && game.state().of(thing.id()).strength() == 0) {
            throw new Failure("\"" + thing.key() + "\" is dead; undo, or restart.");
        }
        conjure(
                "summon " + thing.key(),
                thing.id(),
                thing instanceof Artifact ? ThingId.PLAYER : game.state().here());
        return "Summoned " + thing.key() + ".";
    }

    private void conjure(String command, ThingId thing, Place place) {
        Moment before = game.now();
        game.advance(game.rules().conjure(game.state(), thing, place));
        game.limitCredit(RecordCredit.NONE);
        game.noteStep(command, before);
    }

    private static <T> T one(Words name, String kind, List<T> all, Function<T, String> id, List<T> named) {
        List<T> byId = all.stream()
                .filter(each -> Words.of(id.apply(each)).equals(name))
                .toList();
        List<T> found = byId.isEmpty() ? named : byId;
        if (found.isEmpty()) {
            throw new Failure("No " + kind + " has the id or name " + quoted(name) + ".");
        } else if (found.size() > 1) {
            throw new Failure(
                    "Give its id: " + English.either(found.stream().map(id).toList()) + ".");
        }
        return found.get(0);
    }

    private String reload() {
        Rules edited = new Rules(WorldFiles.open(world.cover().source()));
        game.moveTo(edited, SaveFile.of(world, game.now()).restore(edited).state());
        return "Reloaded " + world.cover().source() + ".";
    }
}
