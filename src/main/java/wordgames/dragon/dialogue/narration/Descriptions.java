package wordgames.dragon.dialogue.narration;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import wordgames.dragon.state.GameState;
import wordgames.dragon.state.Mark;
import wordgames.dragon.world.Artifact;
import wordgames.dragon.world.Creature;
import wordgames.dragon.world.Exit;
import wordgames.dragon.world.Monster;
import wordgames.dragon.world.Portal;
import wordgames.dragon.world.Room;
import wordgames.dragon.world.Thing;
import wordgames.dragon.world.ThingId;

/** Tells what the player sees: the room, an exit or a thing. */
public final class Descriptions {
    private final Scene scene;
    private final GameState state;

    public Descriptions(Scene scene) {
        this.scene = scene;
        this.state = scene.state();
    }

    /** The room's name as far as the player can tell. */
    public String roomName() {
        return scene.isLit() ? scene.room().name() : "Darkness";
    }

    /** The room, with or without its prose. */
    public List<Passage> room(boolean inFull) {
        List<String> paragraphs = scene.isLit() ? litRoom(inFull) : darkRoom();
        List<Passage> passages = new ArrayList<>(List.of(Passage.heading(roomName())));
        paragraphs.stream().filter(text -> !text.isEmpty()).forEach(text -> passages.add(Passage.prose(text)));
        return passages;
    }

    private List<String> litRoom(boolean inFull) {
        return List.of(
                inFull ? scene.rules().mapping().describeRoom(state, state.here()) : "",
                inFull ? listedExits() : Directions.available(scene),
                sentences(Stream.of(seat(), artifactsHere())),
                sentences(scene.creatures().stream().map(this::creatureHere)));
    }

    private String listedExits() {
        return sentences(scene.exits().stream()
                .filter(exit -> !scene.room().unlisted().contains(exit.direction()))
                .map(this::exit));
    }

    private String seat() {
        return scene.rules()
                .mapping()
                .seat(state)
                .map(seat -> "You are " + scene.seatedAt(seat) + ".")
                .orElse("");
    }

    private List<String> darkRoom() {
        return List.of(
                "It is too dark to see. Without a light you can only feel your way. " + Directions.available(scene),
                scene.creatures().isEmpty() ? "" : "You can hear " + scene.list(scene.creatures()) + " close by.");
    }

    private String exit(Exit exit) {
        String shut = state.is(exit.portal(), Mark.SHUT) ? " (shut)" : "";
        return English.capitalized(Directions.toward(exit.direction())) + ", there is " + exit.description() + shut
                + ".";
    }

    /** What lies in a direction that has an exit. */
    String toward(Exit exit) {
        if (!scene.isLit()) {
            return "You can feel a way " + Directions.toward(exit.direction()) + ", but it is too dark to see.";
        }
        return sentences(Stream.of(exit(exit), state.description(exit.portal()), destination(exit)));
    }

    /** One line for each exit, with where it leads if the player has been that way. */
    public List<String> exits() {
        return scene.exits().isEmpty() || !scene.isLit()
                ? List.of(Directions.available(scene))
                : scene.exits().stream()
                        .map(exit -> sentences(Stream.of(exit(exit), destination(exit))))
                        .toList();
    }

    private String destination(Exit exit) {
        Room beyond = scene.world().room(exit.to());
        boolean known = state.is(exit.portal(), Mark.CROSSED) && !beyond.maze();
        return known ? "That way: " + beyond.name() + "." : "";
    }

    private String artifactsHere() {
        List<ThingId> lying = scene.contents(state.here());
        Stream<String> inContainers = scene.inSight().stream()
                .filter(thing -> thing.isContainer() && !scene.carries(thing.id()))
                .map(container -> holding(container.id()));
        String onFloor = lying.isEmpty() ? "" : "You can see " + scene.list(lying) + " here.";
        return sentences(Stream.concat(Stream.of(onFloor), inContainers));
    }

    private String creatureHere(ThingId creature) {
        Noun noun = scene.noun(creature);
        List<String> barred = scene.exits().stream()
                .filter(exit ->
                        creature.equals(scene.world().portal(exit.portal()).guard()))
                .filter(exit -> !state.is(creature, Mark.OVERCOME))
                .map(exit -> exit.direction().word())
                .toList();
        String barring = barred.isEmpty() ? "." : ", barring the way " + English.all(barred) + ".";
        return sentences(Stream.of(noun.fill("{A} {is|are} here") + barring, wounds(creature), holding(creature)));
    }

    /** What {@code examine} tells. */
    public String thing(ThingId id) {
        Thing thing = scene.world().thing(id);
        if (thing instanceof Portal) {
            return scene.exitThrough(id)
                    .map(exit -> sentences(Stream.of(toward(exit), position(thing))))
                    .orElse("");
        } else if (thing instanceof Monster monster) {
            return scene.isLit() ? monster(monster) : scene.noun(id).fill("It is too dark to see {the}.");
        }
        String qualities = thing instanceof Artifact artifact ? qualities(artifact) : "";
        return sentences(Stream.of(state.description(id), qualities, position(thing), holding(id)));
    }

    private String monster(Monster monster) {
        ThingId id = monster.id();
        boolean wounded = scene.rules().creatures().isWounded(state, id);
        return sentences(Stream.of(
                state.description(id), wounded ? state.say(monster.lines().wounded()) : "", wounds(id), holding(id)));
    }

    private String wounds(ThingId creature) {
        return wounds(scene.world().monster(creature), state.of(creature).strength());
    }

    /** How a monster looks with this much strength left; nothing if it is whole. */
    static String wounds(Monster monster, int strength) {
        long quartersLeft = 4L * strength / monster.strength();
        if (quartersLeft >= 4) {
            return "";
        }
        String look = List.of("close to death", "badly wounded", "wounded", "slightly wounded")
                .get((int) quartersLeft);
        return Noun.of(monster).fill("{They} {is|are} " + look + ".");
    }

    private String qualities(Artifact artifact) {
        Noun noun = Noun.of(artifact);
        String light = state.is(artifact.id(), Mark.LIT) ? "{They} {is|are} lit." : "{They} {is|are} not lit.";
        return noun.fill(sentences(Stream.of(
                artifact.force() > 0 ? "As a weapon {they} {has|have} strength " + artifact.force() + "." : "",
                artifact.nourishment() > 0 ? "{They} would add " + artifact.nourishment() + " to your strength." : "",
                artifact.light().isPresent() ? light : "",
                state.is(artifact.id(), Mark.WORN) ? "You are wearing {them}." : "")));
    }

    private String position(Thing thing) {
        Noun noun = Noun.of(thing);
        if (thing.lock().isEmpty()) {
            return "";
        } else if (state.is(thing.id(), Mark.SHUT)) {
            return noun.fill(state.is(thing.id(), Mark.LOCKED) ? "{The} {is|are} locked." : "{The} {is|are} shut.");
        } else if (!thing.isContainer()) {
            return noun.fill("{The} {is|are} open.");
        }
        return scene.contents(thing.id()).isEmpty() ? noun.fill("There is nothing in {the}.") : "";
    }

    /** What a container or creature visibly holds; nothing if it holds nothing. */
    private String holding(ThingId holder) {
        List<ThingId> held = scene.contents(holder);
        if (held.isEmpty()) {
            return "";
        }
        boolean alive = scene.world().thing(holder) instanceof Creature;
        String opening = alive
                ? scene.noun(holder).fill("{They} {has|have}")
                : English.capitalized(scene.within(holder)) + " you see";
        return opening + " " + scene.list(held) + ".";
    }

    static String sentences(Stream<String> sentences) {
        return sentences.filter(sentence -> !sentence.isEmpty()).collect(Collectors.joining(" "));
    }
}
