package wordgames.dragon.dialogue.parser;

import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;
import wordgames.dragon.dialogue.vocabulary.Vocabulary;
import wordgames.dragon.dialogue.vocabulary.WordClass;
import wordgames.dragon.world.Artifact;
import wordgames.dragon.world.Creature;
import wordgames.dragon.world.Monster;
import wordgames.dragon.world.Thing;
import wordgames.dragon.world.ThingId;
import wordgames.dragon.world.Traits;
import wordgames.dragon.world.World;

/**
 * What has been spoken of lately, which is what pronouns mean.
 *
 * @param latest the things of the last sentence that had any
 * @param earlier those before them, most recent first
 * @param topic what someone has just been asked about, or empty
 */
public record Focus(List<ThingId> latest, List<ThingId> earlier, String topic) {
    public static final Focus NONE = new Focus(List.of(), List.of());
    private static final int REMEMBERED = 10;

    private Focus(List<ThingId> latest, List<ThingId> earlier) {
        this(latest, earlier, "");
    }

    public Focus discussing(String newTopic) {
        return new Focus(latest, earlier, newTopic);
    }

    public Focus on(List<ThingId> things) {
        return things.isEmpty()
                ? this
                : new Focus(things, all().distinct().limit(REMEMBERED).toList());
    }

    /** With things that have just come to light, as "it" may mean the key that was in the box. */
    public Focus including(List<ThingId> things) {
        return new Focus(
                Stream.concat(latest.stream(), things.stream()).distinct().toList(), earlier);
    }

    /** With a thing that was named in passing: "That must be the gown. Take it." */
    public Focus preferring(ThingId thing) {
        return new Focus(
                Stream.concat(Stream.of(thing), latest.stream()).distinct().toList(), earlier);
    }

    /** In another room, "it" is what came along or what lies there, and nothing that was left behind. */
    public Focus among(List<ThingId> inSight, List<ThingId> lying) {
        List<ThingId> before = earlier.stream().filter(inSight::contains).toList();
        List<ThingId> along = latest.stream().filter(inSight::contains).toList();
        if (along.isEmpty()) {
            return before.isEmpty() || lying.isEmpty()
                    ? new Focus(along, before)
                    : new Focus(lying, before).including(before.subList(0, 1));
        }
        return new Focus(along, before).including(lying);
    }

    Stream<ThingId> all() {
        return Stream.concat(latest.stream(), earlier.stream());
    }

    static boolean isPersonal(String word) {
        return isOf(WordClass.HE, word) || isOf(WordClass.SHE, word);
    }

    static boolean isPlural(String word) {
        return isOf(WordClass.THEY, word);
    }

    private static boolean isOf(WordClass wordClass, String word) {
        return Vocabulary.shared().smallWords().has(wordClass, word);
    }

    private static Traits.Pronoun pronounOf(String word) {
        if (isPersonal(word)) {
            return isOf(WordClass.HE, word) ? Traits.Pronoun.HE : Traits.Pronoun.SHE;
        }
        return isPlural(word) ? Traits.Pronoun.THEY : Traits.Pronoun.IT;
    }

    private static boolean isAnimal(Thing thing) {
        return thing instanceof Creature && thing.traits().pronoun() == Traits.Pronoun.IT;
    }

    private static boolean isPerson(Thing thing) {
        return thing instanceof Monster monster
                && !monster.canBeFought()
                && monster.topics().size() > 1;
    }

    /** What a pronoun may stand for, likeliest first. */
    List<Thing> meanings(String word, World world) {
        Traits.Pronoun pronoun = pronounOf(word);
        Predicate<Thing> agrees = thing -> thing.traits().pronoun() == pronoun;
        List<Thing> last = latest.stream().map(world::thing).toList();
        if (last.stream().anyMatch(agrees)) {
            // Papers that were just read are "it" before a box that merely lies here.
            return last.stream()
                    .filter(agrees.or(thing -> pronoun == Traits.Pronoun.IT && thing instanceof Artifact))
                    .toList();
        }
        // People say "it" of a hen or a pair of boots, and "him" of a rat, but never of a key or a queen.
        return Stream.concat(
                        last.stream().filter(thing -> isPersonal(word) ? isAnimal(thing) : !isPerson(thing)),
                        earlier.stream().map(world::thing).filter(agrees).limit(1))
                .toList();
    }
}
