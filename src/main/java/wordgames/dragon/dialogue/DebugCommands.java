package wordgames.dragon.dialogue;

import static wordgames.dragon.dialogue.narration.English.quoted;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import wordgames.Failure;
import wordgames.dragon.dialogue.narration.English;
import wordgames.dragon.dialogue.parser.Intent;
import wordgames.dragon.rules.Rules;
import wordgames.dragon.save.Moment;
import wordgames.dragon.save.RecordCredit;
import wordgames.dragon.save.SaveFile;
import wordgames.dragon.state.GameState;
import wordgames.dragon.state.Story;
import wordgames.dragon.world.Artifact;
import wordgames.dragon.world.Counter;
import wordgames.dragon.world.Monster;
import wordgames.dragon.world.Place;
import wordgames.dragon.world.Room;
import wordgames.dragon.world.Thing;
import wordgames.dragon.world.ThingId;
import wordgames.dragon.world.World;
import wordgames.dragon.world.file.WorldFiles;

/** The authors' commands, which change a game outside the rules. Each says what it did, or throws a {@link Failure}. */
final class DebugCommands {
    private final Game game;
    private final World world;

    DebugCommands(Game game) {
        this.game = game;
        this.world = game.rules().world();
    }

    String teleport(Intent.Meta named) {
        Room room = one(
                named.text(),
                "room",
                world.rooms(),
                Room::key,
                named.rooms().stream().map(world::room).toList());
        conjure("teleport " + room.key(), ThingId.PLAYER, room.id());
        return "Teleported to " + room.key() + ".";
    }

    String summon(Intent.Meta named) {
        Predicate<Thing> moveable = thing -> thing instanceof Artifact || thing instanceof Monster;
        Thing thing = one(
                named.text(),
                "artifact or creature",
                world.things().stream().filter(moveable).toList(),
                Thing::key,
                named.things().stream().map(world::thing).filter(moveable).toList());
        if (thing instanceof Monster && game.state().of(thing.id()).strength() == 0) {
            throw new Failure("\"" + thing.key() + "\" is dead; undo, or restart.");
        }
        conjure(
                "summon " + thing.key(),
                thing.id(),
                thing instanceof Artifact ? ThingId.PLAYER : game.state().here());
        return "Summoned " + thing.key() + ".";
    }

    /** The flags, counters and secrets as they stand. */
    List<String> flags() {
        GameState state = game.state();
        return List.of(
                listed(
                        "Flags",
                        world.plot().flags().stream()
                                .map(flag -> flag + (state.story().flags().contains(flag) ? " on" : " off"))),
                listed(
                        "Counters",
                        world.plot().counters().stream()
                                .map(counter -> counter.name() + " " + state.count(counter.name()))),
                listed(
                        "Secrets",
                        state.secrets().options().entrySet().stream()
                                .map(secret -> secret.getKey() + " " + secret.getValue())
                                .sorted()));
    }

    private static String listed(String heading, Stream<String> entries) {
        String list = entries.collect(Collectors.joining(", "));
        return heading + ": " + (list.isEmpty() ? "none" : list) + ".";
    }

    /** Takes {@code FLAG on}, {@code FLAG off} or {@code COUNTER NUMBER}. */
    String set(String setting) {
        String[] words = setting.toLowerCase(Locale.ROOT).split("\\s+", 2);
        String id = words[0];
        String value = words.length > 1 ? words[1] : "on";
        Story story = game.state().story();
        Optional<Counter> counter = world.plot().counters().stream()
                .filter(each -> each.name().equals(id))
                .findFirst();
        if (counter.isPresent() && value.matches("[0-9]{1,6}")) {
            change("counter " + setting, game.state().with(story.withCount(counter.get(), Integer.parseInt(value))));
            return "The counter " + id + " is " + game.state().count(id) + ".";
        } else if (world.plot().flags().contains(id) && value.matches("on|off")) {
            change("flag " + setting, game.state().with(story.withFlag(id, value.equals("on"))));
            return "The flag " + id + " is " + value + ".";
        }
        throw new Failure("Type \"flag ID on\", \"flag ID off\" or \"counter ID NUMBER\". \"flags\" lists the ids.");
    }

    private void conjure(String command, ThingId thing, Place place) {
        change(command, game.rules().conjure(game.state(), thing, place));
    }

    private void change(String command, GameState state) {
        Moment before = game.now();
        game.advance(state);
        game.limitCredit(RecordCredit.NONE);
        game.noteStep(command, before);
    }

    private static <T> T one(String name, String kind, List<T> all, Function<T, String> id, List<T> named) {
        List<T> byId = all.stream()
                .filter(each -> id.apply(each).equalsIgnoreCase(name.replace(' ', '-')))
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

    String reload() {
        Rules edited = new Rules(WorldFiles.open(world.cover().source()));
        game.moveTo(edited, SaveFile.of(world, game.now()).restore(edited).state());
        return "Reloaded " + world.cover().source() + ".";
    }
}
