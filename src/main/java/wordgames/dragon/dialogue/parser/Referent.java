package wordgames.dragon.dialogue.parser;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import wordgames.dragon.dialogue.narration.Noun;
import wordgames.dragon.dialogue.narration.Scene;
import wordgames.dragon.dialogue.vocabulary.Entry;
import wordgames.dragon.dialogue.vocabulary.Verb;
import wordgames.dragon.dialogue.vocabulary.Words;
import wordgames.dragon.state.Mark;
import wordgames.dragon.world.Artifact;
import wordgames.dragon.world.Creature;
import wordgames.dragon.world.Monster;
import wordgames.dragon.world.Portal;
import wordgames.dragon.world.Thing;
import wordgames.dragon.world.ThingId;

/**
 * What a noun stands for: a thing of the world, or else a part of the backdrop or a detail of some description.
 *
 * @param name words that name it and nothing else
 * @param kinds the keys under which to look for a stock reply, narrowest first
 * @param replies by verb, replies of its own
 */
record Referent(@Nullable Thing thing, Words name, Noun noun, List<String> kinds, Map<String, String> replies) {

    static Referent of(Thing thing, Words name, Scene scene) {
        List<String> kinds = kindsOf(thing);
        if (thing instanceof Artifact && !scene.carries(thing.id())) {
            kinds.add(0, "loose");
        }
        if (thing.isContainer() && scene.state().is(thing.id(), Mark.SHUT)) {
            kinds.add(0, "shut");
        }
        return new Referent(thing, name, Noun.of(thing), kinds, Map.of());
    }

    static Referent backdrop(Entry entry) {
        if (entry.name().equals("self")) {
            return new Referent(null, Words.of("me"), Noun.phrase("yourself", false), List.of("self"), entry.lines());
        }
        String words = entry.line("owner").orElse("the") + " " + entry.name();
        Noun noun = Noun.phrase(words, entry.line("number").isPresent());
        List<String> kinds = entry.line("owner").isPresent()
                ? List.of(entry.name(), "self")
                : List.of(entry.name(), "backdrop", "fixed", "thing");
        return new Referent(null, Words.of(entry.name()), noun, kinds, entry.lines());
    }

    /** Something that a description mentions but the world does not define. */
    static Referent detail(Words words) {
        Noun noun = Noun.phrase("the " + words, !Name.stem(words.last()).equals(words.last()));
        Map<String, String> replies =
                Map.of("examine", "You can make out no more about {the} than you have been told.");
        return new Referent(null, words, noun, List.of("backdrop", "fixed", "thing"), replies);
    }

    static List<String> kindsOf(Thing thing) {
        List<String> kinds = new ArrayList<>();
        if (thing.lock().isPresent()) {
            kinds.add(thing.isContainer() ? "container" : "door");
        }
        if (thing instanceof Artifact artifact) {
            artifact.light().ifPresent(light -> kinds.add("light"));
            kinds.add(classOf(artifact));
            kinds.add("item");
        } else if (thing instanceof Creature) {
            kinds.add("creature");
        } else {
            kinds.addAll(thing instanceof Portal ? List.of("portal", "fixed") : List.of("fixed"));
        }
        kinds.add("thing");
        return kinds;
    }

    private static String classOf(Artifact artifact) {
        if (artifact.kind() instanceof Artifact.Food) {
            return "food";
        } else if (artifact.kind() instanceof Artifact.Weapon) {
            return "weapon";
        }
        return artifact.kind() instanceof Artifact.Treasure ? "treasure" : "item";
    }

    @Nullable
    ThingId id() {
        return thing == null ? null : thing.id();
    }

    boolean hasTopics() {
        return thing instanceof Monster monster && !monster.topics().isEmpty();
    }

    boolean is(String kind) {
        return kinds.contains(kind);
    }

    /** The stock reply to a verb used on this. */
    Optional<String> reply(Verb verb) {
        return Optional.ofNullable(replies.get(verb.name())).or(() -> verb.reply(kinds));
    }

    boolean isKey() {
        return thing instanceof Artifact && name.last().equals("key");
    }
}
