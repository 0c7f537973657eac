package wordgames.dragon.dialogue.parser;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import wordgames.dragon.dialogue.narration.Scene;
import wordgames.dragon.dialogue.vocabulary.SmallWords;
import wordgames.dragon.dialogue.vocabulary.WordClass;
import wordgames.dragon.dialogue.vocabulary.Words;
import wordgames.dragon.world.Exit;
import wordgames.dragon.world.Monster;
import wordgames.dragon.world.Portal;
import wordgames.dragon.world.Room;
import wordgames.dragon.world.Thing;

/** What the player can refer to at one moment, and by which words. Nothing out of sight is ever matched by mistake. */
final class Scope {
    static final int LONGEST_NAME = 4;

    private final Lexicon lexicon;
    private final SmallWords small;
    private final Scene scene;
    private final List<Thing> things;
    private final Background background;
    private final Sightings sightings;

    Scope(Lexicon lexicon, Scene scene) {
        this.lexicon = lexicon;
        this.small = lexicon.small();
        this.scene = scene;
        this.things = scene.inSight();
        this.background = new Background(lexicon, scene, things);
        this.sightings = new Sightings(lexicon, scene, things);
    }

    List<Thing> things() {
        return things;
    }

    /** The things that these words clearly name. A number or an ordinal picks one from several of a name. */
    List<Thing> named(Words phrase) {
        Words words = bare(phrase);
        List<Thing> named = matching(thing -> name(thing).isCalled(words));
        if (!named.isEmpty() || words.size() < 2) {
            return named;
        } else if (small.has(WordClass.TITLE, words.get(0))) {
            return named(words.from(1)).stream()
                    .filter(Monster.class::isInstance)
                    .toList();
        }
        int leading = number(words.get(0));
        int trailing = number(words.last());
        List<Thing> alike =
                leading + trailing == 0 ? List.of() : named(leading > 0 ? words.from(1) : words.upTo(words.size() - 1));
        int number = leading > 0 ? leading : trailing;
        return alike.isEmpty() || number > alike.size() ? List.of() : List.of(alike.get(number - 1));
    }

    /** The names of things in sight that stand anywhere among the words, in their order. */
    List<Words> namesIn(Words words) {
        List<Words> names = new ArrayList<>();
        int at = 0;
        while (at < words.size()) {
            Words rest = words.from(at);
            int length = Math.min(rest.size(), LONGEST_NAME);
            while (length > 0 && !isName(rest.upTo(length))) {
                length--;
            }
            boolean isOwner = length == 1
                    && rest.size() > 1
                    && rest.get(0).endsWith("s")
                    && namesCreature(rest.upTo(1))
                    && isName(rest.from(1).upTo(1));
            if (length > 0 && !isOwner) { // "The rat's coin" is a coin.
                names.add(rest.upTo(length));
            }
            at += Math.max(1, length);
        }
        return names;
    }

    private boolean isName(Words words) {
        return !small.isGrammar(words.get(0))
                && !small.isGrammar(words.last())
                && (!named(words).isEmpty()
                        || things.stream().anyMatch(thing -> thing instanceof Monster && isOfKind(thing, words)));
    }

    boolean namesCreature(Words phrase) {
        return named(phrase).stream().anyMatch(Monster.class::isInstance);
    }

    boolean isCarried(Words name) {
        return named(name).stream().anyMatch(thing -> scene.carries(thing.id()));
    }

    /** The things that these words may mean, by the strictest test that finds any. */
    List<Thing> meant(Words phrase) {
        Words words = bare(phrase);
        List<Thing> named = named(words);
        if (!named.isEmpty() || background.backdrop(words).isPresent()) {
            return named;
        }
        return Stream.<Predicate<Thing>>of(
                        thing -> isOfKind(thing, words),
                        thing -> name(thing).covers(words) && !small.isAllSmall(words) && !scene.carries(thing.id()),
                        thing -> isDescribed(thing, words),
                        // "The clock" that was seen elsewhere is not the "clock crank" in hand.
                        thing -> name(thing).covers(words) && !small.isAllSmall(words) && !sightings.include(words),
                        thing -> isOwned(thing, words))
                .map(this::matching)
                .filter(found -> !found.isEmpty())
                .findFirst()
                .orElse(List.of());
    }

    /** "The rat's crown", "the drawer of my desk", "the key of iron", "the door to the yard". */
    private boolean isOwned(Thing thing, Words words) {
        int to = words.list().indexOf("to");
        if (to > 0 && thing instanceof Portal) {
            return name(thing).isCalled(words.upTo(to)) && isDescribed(thing, words.from(to + 1));
        }
        int of = words.list().indexOf("of");
        if (of > 0) {
            Words whole = bare(words.from(of + 1));
            return name(thing).isCalled(words.upTo(of))
                    && (!named(whole).isEmpty() || name(thing).covers(whole));
        }
        return words.size() > 1
                && words.get(0).endsWith("s")
                && name(thing).isCalled(words.from(1))
                && !named(words.upTo(1)).isEmpty();
    }

    /** "monster", "north exit", "secret passage". */
    private boolean isOfKind(Thing thing, Words words) {
        Set<String> kindNames = new HashSet<>();
        Referent.kindsOf(thing).forEach(kind -> small.namesFor(kind).forEach(word -> kindNames.add(Name.stem(word))));
        boolean isSecret = thing instanceof Portal && thing.traits().hidden();
        Set<String> secrecy = isSecret ? Set.copyOf(small.list(WordClass.SECRET)) : Set.of();
        return (!Collections.disjoint(kindNames, Name.stems(words))
                        || (isSecret && words.size() > 1 && secrecy.contains(words.get(0))))
                && name(thing)
                        .describedAs(kindNames)
                        .describedAs(secrecy)
                        .covers(thing instanceof Monster ? small.skip(WordClass.ADJECTIVE, words) : words);
    }

    /** "heavy door", if the door or the room was described so. An exit also answers to its description alone. */
    private boolean isDescribed(Thing thing, Words words) {
        Name name = name(thing);
        Optional<Exit> exit = scene.exitThrough(thing.id());
        if (exit.isPresent()) {
            name = name.describedAs(Name.stems(Words.of(exit.get().description())));
            if (name.covers(words) && !small.isAllSmall(words)) {
                return true;
            }
        }
        if (words.isEmpty() || !name.heads().contains(Name.stem(words.last()))) {
            return false;
        }
        Set<String> adjectives =
                Name.stems(Words.of(scene.state().description(thing.id()) + " " + background.roomProse()));
        adjectives.removeIf(word -> small.has(WordClass.PREPOSITION, word) || word.equals("and"));
        small.list(WordClass.ADJECTIVE).forEach(word -> adjectives.add(Name.stem(word)));
        return name.describedAs(adjectives).covers(words);
    }

    Optional<Referent> background(Words phrase) {
        return background.named(bare(phrase));
    }

    /** The things in sight whose own descriptions use these words, as a statue's may speak of its inscription. */
    List<Thing> mentioning(Words phrase) {
        return remembered(phrase).isEmpty() ? background.mentioning(bare(phrase)) : List.of();
    }

    /** Whether the words name the room itself, and at most its doors besides. */
    boolean isThisRoom(Words phrase) {
        return !rooms(phrase, scene.room()::equals).isEmpty()
                && meant(phrase).stream().allMatch(Portal.class::isInstance)
                && named(phrase).stream()
                        .noneMatch(door -> name(door).words().last().equals(phrase.last()));
    }

    /** The things of this name that the player has seen, wherever they are now. */
    List<Thing> remembered(Words phrase) {
        return sightings.named(bare(phrase));
    }

    Stream<Thing> seen() {
        return sightings.all();
    }

    boolean wasSeenHere(Thing thing) {
        return scene.state().of(thing.id()).lastSeen().equals(scene.state().here());
    }

    /** The rooms of this name among those given: the ones called just so, if there are any. */
    List<Room> rooms(Words phrase, Predicate<Room> known) {
        Words words = bare(phrase);
        List<Room> rooms = scene.world().rooms().stream()
                .filter(known)
                .filter(room -> !small.isAllSmall(words) && lexicon.name(room).covers(words))
                .toList();
        List<Room> exact = rooms.stream()
                .filter(room -> bare(lexicon.name(room).words()).equals(words))
                .toList();
        return exact.isEmpty() ? rooms : exact;
    }

    Referent referent(Thing thing) {
        return Referent.of(thing, uniqueName(thing), scene);
    }

    /** Words that name this thing and no other in sight: its name, helped by a direction, a synonym or a number. */
    Words uniqueName(Thing thing) {
        Words name = lexicon.name(thing).words();
        List<Thing> alike = named(name);
        if (alike.size() == 1) {
            return name;
        }
        Stream<Words> byDirection = scene.exitThrough(thing.id()).stream()
                .map(exit -> Words.of(exit.direction().word()).plus(name))
                .filter(words -> !small.has(WordClass.PREPOSITION, words.get(0)));
        return Stream.concat(byDirection, thing.traits().synonyms().stream().map(Words::of))
                .filter(words -> named(words).equals(List.of(thing)))
                .findFirst()
                .orElseGet(() -> name.plus(Integer.toString(alike.indexOf(thing) + 1)));
    }

    boolean isExactly(Thing thing, Words phrase) {
        Words name = bare(lexicon.name(thing).words());
        return name.equals(bare(phrase))
                || (thing instanceof Monster && name.equals(small.skip(WordClass.ADJECTIVE, bare(phrase))));
    }

    /** Whether the word is part of the name of something in sight. */
    boolean isNameWord(String word) {
        return things.stream().anyMatch(thing -> lexicon.name(thing).stems().contains(Name.stem(word)));
    }

    /** An exit may also be told from others by its direction. */
    private Name name(Thing thing) {
        Name name = lexicon.name(thing);
        return thing instanceof Portal
                ? scene.exitThrough(thing.id())
                        .map(exit -> name.describedAs(Name.stems(
                                new Words(small.namesFor(exit.direction().word())))))
                        .orElse(name)
                : name;
    }

    private List<Thing> matching(Predicate<Thing> test) {
        return things.stream().filter(test).toList();
    }

    /** The phrase without its articles, a stray "of", or the "one" of "the brass one". */
    Words bare(Words phrase) {
        Words words = small.skip(WordClass.ARTICLE, phrase).without(List.of("the", "a")::contains);
        if (words.size() > 1 && words.get(0).equals("of")) {
            return bare(words.from(1));
        } else if (words.size() > 1
                && (words.last().equals("of") || (words.last().equals("one") && !isNameWord("one")))) {
            return words.upTo(words.size() - 1);
        }
        return words.isEmpty() ? phrase : words;
    }

    /** The value of "2" or "second"; 0 for any other word. */
    int number(String word) {
        return word.matches("[0-9]{1,6}")
                ? Integer.parseInt(word)
                : small.list(WordClass.ORDINAL).indexOf(word) + 1;
    }

    /** Whether the words could call a creature, as "rat" can and "the rat" cannot. */
    boolean isCalling(Words phrase) {
        return !small.has(WordClass.ARTICLE, phrase.get(0)) && namesCreature(phrase);
    }

    /** Whether the words name a room that the player has been in, or one next to such a room. */
    boolean isKnownPlace(Words words) {
        return !rooms(
                        words,
                        room -> scene.state().of(room.id()).visited()
                                || scene.rules().mapping().listPortals(scene.state(), room.id()).stream()
                                        .anyMatch(exit ->
                                                scene.state().of(exit.to()).visited()))
                .isEmpty();
    }
}
