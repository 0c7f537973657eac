package wordgames.dragon.save;

import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import wordgames.dragon.rules.Rules;
import wordgames.dragon.state.GameState;
import wordgames.dragon.state.Mark;
import wordgames.dragon.state.Pace;
import wordgames.dragon.state.RoomState;
import wordgames.dragon.state.Secrets;
import wordgames.dragon.state.Story;
import wordgames.dragon.state.ThingState;
import wordgames.dragon.world.Artifact;
import wordgames.dragon.world.Counter;
import wordgames.dragon.world.Nowhere;
import wordgames.dragon.world.Place;
import wordgames.dragon.world.Player;
import wordgames.dragon.world.RoomId;
import wordgames.dragon.world.Thing;
import wordgames.dragon.world.ThingId;
import wordgames.dragon.world.World;
import wordgames.dragon.world.yaml.Fields;
import wordgames.dragon.world.yaml.Value;

/** Lays a save over a new game with the same seed, so that whatever the world has gained since is placed as usual. */
final class SaveReader {
    static final List<String> KEYS = List.of(
            SaveChecksum.FORMAT_KEY,
            "world",
            "world-path",
            "credit",
            "seed",
            "dice",
            "turn",
            "came-from",
            "flags",
            "counters",
            "secrets",
            "solved",
            "spent",
            "timers",
            "ending",
            "lost",
            "rooms",
            "things",
            SaveChecksum.CHECK_KEY);

    private static final List<String> ROOM_KEYS = List.of("visited", "unseen", "description", "decorations");
    private static final List<String> THING_KEYS = List.of("in", "seen", "marks", "strength", "blow", "description");

    private final Rules rules;
    private final World world;
    private final Map<String, Place> places = new HashMap<>();
    private final SavedTexts texts;
    private GameState state;

    private SaveReader(Rules rules, long seed, Fields save) {
        this.rules = rules;
        this.world = rules.world();
        this.texts = new SavedTexts(world, save);
        Map<String, String> secrets = new HashMap<>();
        save.get("secrets").entries().forEach(secret -> secrets.put(secret.key(), secret.text()));
        this.state = rules.newGame(seed, Secrets.completing(world, secrets));
        world.rooms().forEach(room -> places.put(room.key(), room.id()));
        world.things().forEach(thing -> places.put(thing.key(), thing.id()));
        places.put(world.keyOf(Nowhere.NOWHERE), Nowhere.NOWHERE);
    }

    static Moment read(Fields save, Rules rules) {
        long seed = anyNumber(save.required("seed"));
        SaveReader reader = new SaveReader(rules, seed, save);
        save.get("rooms").entries().forEach(reader::room);
        reader.things(save.required("things").entries());
        Pace pace = new Pace(
                seed,
                anyNumber(save.required("dice")),
                count(save.required("turn")),
                reader.roomOrNowhere(save.get("came-from")));
        RecordCredit credit = save.required("credit").choice(RecordCredit.class).orElse(RecordCredit.NONE);
        return new Moment(reader.state.with(reader.story(save)).with(pace), credit);
    }

    private Story story(Fields save) {
        Map<String, Integer> timers = new HashMap<>();
        save.get("timers").entries().forEach(timer -> timers.put(timer.key(), count(timer)));
        Map<String, Integer> counts = new HashMap<>();
        save.get("counters").entries().forEach(counter -> counts.put(counter.key(), count(counter)));
        Story story = new Story(
                Set.copyOf(save.get("flags").texts()),
                Map.of(),
                Set.copyOf(save.get("spent").texts()),
                Set.copyOf(save.get("solved").texts()),
                Map.copyOf(timers),
                texts.ending(save.get("ending"), true).or(() -> texts.ending(save.get("lost"), false)));
        for (Counter counter : world.plot().counters()) {
            story = story.withCount(counter, counts.getOrDefault(counter.name(), counter.start()));
        }
        return story;
    }

    private void room(Value entry) {
        Fields fields = entry.fields(ROOM_KEYS);
        if (roomOrNowhere(entry.keyAsValue()) instanceof RoomId id) {
            boolean visited = fields.get("visited").isTrue();
            RoomState saved = new RoomState(
                    visited,
                    visited && !fields.get("unseen").isTrue(),
                    texts.description(fields.get("description"), id),
                    texts.decorations(fields.get("decorations"), id));
            state = state.changeRoom(id, fresh -> saved);
        }
    }

    private void things(List<Value> entries) {
        // The new game's nesting must not stand in the way of the saved one's.
        for (Value entry : entries) {
            if (place(entry.keyAsValue()) instanceof ThingId id && world.thing(id) instanceof Artifact) {
                state = rules.mapping().removeMoveableObject(state, id);
            }
        }
        for (Value entry : entries) {
            if (place(entry.keyAsValue()) instanceof ThingId id) {
                thing(world.thing(id), entry.fields(THING_KEYS));
            }
        }
    }

    private void thing(Thing thing, Fields fields) {
        Place place = place(fields.required("in"));
        if (!canBeIn(thing, place)) {
            fields.whole()
                    .mistake("\"" + thing.key() + "\" cannot be in \"" + world.keyOf(place)
                            + "\" in this world; open the save with the world file that it was made with.");
            return;
        }
        Set<Mark> marks = EnumSet.noneOf(Mark.class);
        fields.get("marks").items().forEach(mark -> mark.choice(Mark.class).ifPresent(marks::add));
        ThingState saved = new ThingState(
                place,
                marks,
                count(fields.get("strength")),
                fields.get("blow").text(),
                texts.description(fields.get("description"), thing.id()),
                roomOrNowhere(fields.get("seen")));
        state = state.change(thing.id(), fresh -> saved);
    }

    private boolean canBeIn(Thing thing, Place place) {
        if (place instanceof ThingId container) {
            return thing instanceof Artifact && !container.equals(thing.id()) && !state.isWithin(container, thing.id());
        }
        return place instanceof RoomId || !(thing instanceof Player);
    }

    private Place roomOrNowhere(Value id) {
        return place(id) instanceof RoomId room ? room : Nowhere.NOWHERE;
    }

    private Place place(Value id) {
        Place place = places.get(id.text());
        if (place == null && id.isPresent()) {
            id.mistake("the world no longer has \"" + id.text()
                    + "\"; open the save with the world file that it was made with.");
        }
        return place != null ? place : Nowhere.NOWHERE;
    }

    private static long anyNumber(Value value) {
        return value.number(Long.MIN_VALUE, Long.MAX_VALUE, 0);
    }

    private static int count(Value value) {
        return value.integer(0, Integer.MAX_VALUE, 0);
    }
}
