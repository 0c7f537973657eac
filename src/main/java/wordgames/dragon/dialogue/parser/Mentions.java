package wordgames.dragon.dialogue.parser;

import java.util.List;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import wordgames.dragon.dialogue.narration.Scene;
import wordgames.dragon.dialogue.vocabulary.WordClass;
import wordgames.dragon.dialogue.vocabulary.Words;
import wordgames.dragon.world.Room;
import wordgames.dragon.world.Scenery;
import wordgames.dragon.world.Thing;
import wordgames.dragon.world.ThingId;

/** Finds the things and rooms that some words mention, whatever else the words may say. */
public final class Mentions {
    private final Lexicon lexicon;
    private final Scene scene;
    private final Scope scope;

    Mentions(Lexicon lexicon, Scene scene, Scope scope) {
        this.lexicon = lexicon;
        this.scene = scene;
        this.scope = scope;
    }

    /** The things that these words name among those that the player has seen, the ones in sight first. */
    public List<Thing> known(Words typed) {
        return knownAmong(beforeAnyLink(typed));
    }

    private List<Thing> knownAmong(Words phrase) {
        for (int length = Math.min(phrase.size(), Scope.LONGEST_NAME); length > 0; length--) {
            for (int start = 0; start + length <= phrase.size(); start++) {
                Words part = phrase.from(start).upTo(length);
                List<Thing> inSight = scope.named(part);
                List<Thing> found = inSight.isEmpty() ? elsewhere(part) : inSight;
                if (!found.isEmpty() && isWholeName(phrase, start, start + length)) {
                    return found;
                }
            }
        }
        // "The church" is not the church clock.
        return new Places(lexicon, scene, scope).isOwnerOfScenery(phrase) ? List.of() : scope.meant(phrase);
    }

    /** "The key for this door" is not the door. */
    private Words beforeAnyLink(Words words) {
        return IntStream.range(1, words.size())
                .filter(at -> lexicon.small().has(WordClass.PREPOSITION, words.get(at)))
                .limit(1)
                .filter(at -> lexicon.isNoun(words.get(at - 1)))
                .mapToObj(words::upTo)
                .findFirst()
                .orElse(words);
    }

    /** "The tin key" is not the black one, nor "the clock crank" a clock. */
    private boolean isWholeName(Words words, int start, int end) {
        boolean isQualified = start > 0
                && lexicon.isContentNoun(words.get(start - 1))
                && (!lexicon.small().knows(words.get(start - 1))
                        || lexicon.small().namesFor("door").contains(words.get(start - 1)));
        boolean qualifies = end < words.size()
                && lexicon.isNameWord(words.get(end))
                && !words.get(end - 1).endsWith("s");
        return !isQualified && !qualifies;
    }

    /** The rooms that these words name, among those that pass the test. */
    public List<Room> rooms(Words phrase, Predicate<Room> allowed) {
        return scope.rooms(phrase, allowed);
    }

    public Words keywords(Words words) {
        return lexicon.keywords(words);
    }

    /** The things, seen or not, that are named among the words. */
    public List<ThingId> mentioned(Words words) {
        Words name = words.without(word -> !lexicon.isNameWord(word));
        List<Thing> inSight = scope.named(name).stream()
                .filter(thing -> !scene.carries(thing.id()))
                .toList();
        return name.isEmpty()
                ? List.of()
                : (inSight.isEmpty() ? anywhere(name) : inSight)
                        .stream().map(Thing::id).toList();
    }

    /** The things anywhere in the world that these words name, for an author's testing. */
    public List<Thing> anywhere(Words phrase) {
        return scene.world().things().stream()
                .filter(thing -> lexicon.name(thing).isCalled(scope.bare(phrase)))
                .toList();
    }

    /** The things named among the words that the player carries. */
    public List<ThingId> carried(Words words) {
        return scope.namesIn(words).stream()
                .flatMap(name -> scope.named(name).stream())
                .map(Thing::id)
                .filter(scene::carries)
                .toList();
    }

    /** Whether the words name a common sort of thing, as "the key" does, rather than a particular one. */
    public boolean namesAKind(Words words) {
        Words name = beforeAnyLink(words).without(word -> !lexicon.isNameWord(word));
        return name.size() == 1
                && lexicon.small().has(WordClass.NOUN, Name.stem(name.get(0)))
                && anywhere(name).size() > 1;
    }

    /** "Black" is not what "the black key" seeks. */
    public boolean isHeadOf(Words part, Words name) {
        int end = name.indexOf(part) + part.size();
        return end >= name.size() || !lexicon.isNameWord(name.get(end));
    }

    /** Beside a locked box, "the lock" is not the safe across the town. */
    private List<Thing> elsewhere(Words name) {
        return scope.remembered(name).stream()
                .filter(thing -> !(thing instanceof Scenery)
                        || scope.isExactly(thing, name)
                        || scope.meant(name).isEmpty())
                .toList();
    }

    /** The things in sight that are named among the words, in their order; failing those, one that was seen elsewhere. */
    public List<Thing> spokenOf(Words words) {
        List<Thing> inSight = scope.namesIn(words).stream()
                .flatMap(name -> scope.named(name).stream())
                .toList();
        List<Thing> first = Stream.of(beforeAnyLink(words), words)
                .distinct()
                .flatMap(phrase -> knownAmong(phrase).stream())
                .limit(1)
                .toList();
        return scope.things().containsAll(first) && !inSight.isEmpty() ? inSight : first;
    }
}
