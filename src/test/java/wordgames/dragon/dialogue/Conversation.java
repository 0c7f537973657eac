package wordgames.dragon.dialogue;

import static java.util.stream.Collectors.joining;

import java.util.List;
import wordgames.dragon.dialogue.narration.Passage;
import wordgames.dragon.rules.Rules;
import wordgames.dragon.save.Moment;
import wordgames.dragon.save.RecordCredit;
import wordgames.dragon.world.World;
import wordgames.dragon.world.file.WorldFiles;

/** A game played by typed lines, in a small world that has one of everything. */
final class Conversation {
    private static final World HOUSE = WorldFiles.open("src/test/resources/worlds/house.yaml");
    static final World WORKSHOP = WorldFiles.open("src/test/resources/worlds/workshop.yaml");

    private final Dialogue dialogue;

    Conversation(World world, long seed, boolean debug) {
        Rules rules = new Rules(world);
        Dialogue.Terms terms = new Dialogue.Terms(() -> seed, RecordCredit.FULL, debug);
        dialogue = new Dialogue(rules, terms.newGame(rules), terms);
    }

    static Conversation inTheHouse() {
        return new Conversation(HOUSE, 1, false);
    }

    static Conversation inTheWorkshop() {
        return new Conversation(WORKSHOP, 1, false);
    }

    /** Types each line, and returns the reply to the last. */
    String say(String... lines) {
        String reply = "";
        for (String line : lines) {
            reply = textOf(dialogue.hear(line, Window.PLAIN).passages());
        }
        return reply;
    }

    /** The same, for lines with " / " between them. */
    String sayEach(String lines) {
        return say(lines.split(" / ", -1));
    }

    Reply hear(String line) {
        return dialogue.hear(line, Window.PLAIN);
    }

    String opening() {
        return textOf(dialogue.opening());
    }

    Moment now() {
        return dialogue.now();
    }

    int turn() {
        return now().state().turn();
    }

    String room() {
        return dialogue.scene().room().key();
    }

    String placeOf(String key) {
        World world = dialogue.scene().world();
        return world.things().stream()
                .filter(thing -> thing.key().equals(key))
                .map(thing -> world.keyOf(now().state().placeOf(thing.id())))
                .findFirst()
                .orElseThrow();
    }

    private static String textOf(List<Passage> passages) {
        return passages.stream().map(Passage::text).collect(joining("\n"));
    }
}
