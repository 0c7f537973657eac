package wordgames.dragon.save;

import java.util.Locale;
import java.util.Map;
import java.util.StringJoiner;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.snakeyaml.engine.v2.api.Dump;
import org.snakeyaml.engine.v2.api.DumpSettings;
import org.snakeyaml.engine.v2.common.ScalarStyle;
import wordgames.dragon.state.GameState;
import wordgames.dragon.state.RoomState;
import wordgames.dragon.state.Story;
import wordgames.dragon.state.ThingState;
import wordgames.dragon.world.Artifact;
import wordgames.dragon.world.Creature;
import wordgames.dragon.world.Nowhere;
import wordgames.dragon.world.Room;
import wordgames.dragon.world.TextId;
import wordgames.dragon.world.Thing;
import wordgames.dragon.world.World;

/** Writes where every moveable thing is, and otherwise only what differs from the world file. */
final class SaveWriter {
    private static final DumpSettings ONE_QUOTED_LINE = DumpSettings.builder()
            .setDefaultScalarStyle(ScalarStyle.DOUBLE_QUOTED)
            .setSplitLines(false)
            .build();
    private static final Pattern ID = Pattern.compile("[\\w.-]+");

    private final World world;
    private final GameState state;
    private final StringBuilder out = new StringBuilder();

    private SaveWriter(World world, GameState state) {
        this.world = world;
        this.state = state;
    }

    static String write(World world, Moment moment) {
        SaveWriter writer = new SaveWriter(world, moment.state());
        writer.heading(moment.credit());
        writer.story(moment.state().story());
        writer.line("rooms", "");
        world.rooms().forEach(writer::room);
        writer.line("things", "");
        world.things().forEach(writer::thing);
        return SaveChecksum.seal(writer.out.toString());
    }

    private void heading(RecordCredit credit) {
        line(SaveChecksum.FORMAT_KEY, Integer.toString(SaveFile.FORMAT));
        line("world", world.cover().id());
        line("world-path", quoted(world.cover().source()));
        line("credit", credit.name().toLowerCase(Locale.ROOT));
        line("seed", Long.toString(state.pace().seed()));
        line("dice", Long.toString(state.pace().dice()));
        line("turn", Integer.toString(state.turn()));
        line("came-from", world.keyOf(state.pace().cameFrom()));
    }

    private void story(Story story) {
        line("flags", list(story.flags().stream().sorted()));
        mapping("counters", story.counts());
        mapping("secrets", state.secrets().options());
        line("solved", list(story.solved().stream().sorted()));
        line("spent", list(story.spent().stream().sorted()));
        mapping("timers", story.timers());
        story.ending()
                .ifPresent(ending -> line(
                        ending.won() ? "ending" : "lost", quoted(ending.text().key())));
    }

    private void mapping(String key, Map<String, ?> values) {
        line(key, "");
        new TreeMap<>(values)
                .forEach((id, value) -> entry(id, value instanceof String word ? quoted(word) : value.toString()));
    }

    private void room(Room room) {
        RoomState now = state.of(room.id());
        if (!now.visited() && now.equals(RoomState.initial(room))) {
            return;
        }
        StringJoiner fields = new StringJoiner(", ", "{", "}").add("visited: " + now.visited());
        if (now.visited() && !now.seen()) {
            fields.add("unseen: true");
        }
        now.rewritten().ifPresent(text -> fields.add("description: " + quoted(text.key())));
        if (!now.decorations().isEmpty()) {
            fields.add("decorations: " + list(now.decorations().stream().map(TextId::key)));
        }
        entry(room.key(), fields.toString());
    }

    private void thing(Thing thing) {
        ThingState now = state.of(thing.id());
        boolean moveable = thing instanceof Artifact || thing instanceof Creature;
        if (!moveable && now.equals(ThingState.initial(thing))) {
            return;
        }
        StringJoiner fields = new StringJoiner(", ", "{", "}").add("in: " + quoted(world.keyOf(now.place())));
        if (now.lastSeen() != Nowhere.NOWHERE) {
            fields.add("seen: " + quoted(world.keyOf(now.lastSeen())));
        }
        if (!now.marks().isEmpty()) {
            fields.add("marks: "
                    + list(now.marks().stream().sorted().map(mark -> mark.name().toLowerCase(Locale.ROOT))));
        }
        if (thing instanceof Creature) {
            fields.add("strength: " + now.strength());
        }
        if (!now.lastBlow().isEmpty()) {
            fields.add("blow: " + quoted(now.lastBlow()));
        }
        now.rewritten().ifPresent(text -> fields.add("description: " + quoted(text.key())));
        entry(thing.key(), fields.toString());
    }

    private void entry(String id, String value) {
        line("  " + id, value);
    }

    private void line(String key, String value) {
        out.append((key + ": " + value).stripTrailing()).append('\n');
    }

    private static String list(Stream<String> texts) {
        return texts.map(SaveWriter::quoted).collect(Collectors.joining(", ", "[", "]"));
    }

    /** Nearly every text is an id, and a game is written after each turn, so those skip the emitter. */
    private static String quoted(String text) {
        return ID.matcher(text).matches()
                ? '"' + text + '"'
                : new Dump(ONE_QUOTED_LINE).dumpToString(text).strip();
    }
}
