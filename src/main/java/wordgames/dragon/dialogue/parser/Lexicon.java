package wordgames.dragon.dialogue.parser;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import wordgames.dragon.dialogue.narration.English;
import wordgames.dragon.dialogue.vocabulary.EverydayEnglish;
import wordgames.dragon.dialogue.vocabulary.SmallWords;
import wordgames.dragon.dialogue.vocabulary.Verb;
import wordgames.dragon.dialogue.vocabulary.Vocabulary;
import wordgames.dragon.dialogue.vocabulary.WordClass;
import wordgames.dragon.dialogue.vocabulary.Words;
import wordgames.dragon.rules.Rules;
import wordgames.dragon.world.Direction;
import wordgames.dragon.world.Monster;
import wordgames.dragon.world.Room;
import wordgames.dragon.world.Thing;
import wordgames.dragon.world.World;

/** The master list: the shared vocabulary together with one world's verbs and names. */
public final class Lexicon {
    private final Vocabulary vocabulary;
    private final List<Name> things = new ArrayList<>();
    private final List<Name> rooms = new ArrayList<>();
    private final Set<String> nouns = new HashSet<>();
    private final Set<String> nameWords = new HashSet<>();
    private final Set<String> creatures = new HashSet<>();
    private final Set<String> creatureNames = new HashSet<>();
    private final Set<String> verbWords;
    private final Set<Words> roomPhrases = new HashSet<>();

    public Lexicon(Vocabulary shared, Rules rules) {
        World world = rules.world();
        SmallWords small = shared.smallWords();
        for (Thing thing : world.things()) {
            things.add(Name.of(small, thing.name(), thing.traits().synonyms()));
            if (thing instanceof Monster) {
                creatures.addAll(name(thing).heads());
                creatureNames.addAll(name(thing).words().list());
            }
        }
        for (Room room : world.rooms()) {
            rooms.add(Name.of(small, room.name(), List.of()));
            room.actions().forEach(action -> action.words().forEach(phrase -> roomPhrases.add(Words.of(phrase))));
        }
        Stream.concat(things.stream(), rooms.stream()).forEach(name -> nameWords.addAll(name.stems()));
        nouns.addAll(nameWords);
        small.list(WordClass.NOUN).forEach(noun -> nouns.add(Name.stem(noun)));
        Set<Words> takingNouns = Stream.concat(
                        world.things().stream().flatMap(thing -> thing.actions().stream()),
                        world.rooms().stream()
                                .flatMap(room -> room.actions().stream())
                                .filter(action -> action.tool() != null))
                .flatMap(action -> action.words().stream())
                .map(Words::of)
                .collect(Collectors.toSet());
        // A room's "ring bell" must not become a verb, or it would swallow the bells of every other room. Nor must a
        // password.
        this.vocabulary = shared.with(rules.artifacts().actionWords().stream()
                .map(Words::of)
                .filter(phrase -> !roomPhrases.contains(phrase)
                        || (shared.wordingsAtStartOf(phrase).isEmpty() && takingNouns.contains(phrase))
                        || small.has(WordClass.PREPOSITION, phrase.last()))
                .toList());
        this.verbWords = vocabulary.verbWords();
    }

    public Vocabulary vocabulary() {
        return vocabulary;
    }

    SmallWords small() {
        return vocabulary.smallWords();
    }

    Name name(Thing thing) {
        return things.get(thing.id().number());
    }

    Name name(Room room) {
        return rooms.get(room.id().number());
    }

    /** The direction that these words are a name of. */
    Optional<Direction> direction(Words words) {
        String text = words.toString();
        return Arrays.stream(Direction.values())
                .filter(direction -> small().namesFor(direction.word()).contains(text))
                .findFirst();
    }

    /** "Up the stairs" and "out of the door" need no verb, but "north of the market" only says where. */
    boolean beginsWithAWay(Words words) {
        return small().has(WordClass.WAY, words.get(0))
                && (!words.from(1).upTo(1).is("of") || small().has(WordClass.PARTICLE, words.get(0)));
    }

    boolean isNoun(String word) {
        return nouns.contains(Name.stem(word));
    }

    /** A noun, and not the "of" or "the" that a name may also hold. */
    boolean isContentNoun(String word) {
        return isNoun(word) && !small().isGrammar(word);
    }

    /** Whether the word says what some thing or room of this world is or is like. */
    boolean isNameWord(String word) {
        return nameWords.contains(Name.stem(word)) && !small().isGrammar(word);
    }

    boolean isCreature(String word) {
        return creatures.contains(Name.stem(word));
    }

    /** Whether the word is any part of a creature's proper name, as "miss" may be. */
    boolean namesSomeone(String word) {
        return creatureNames.contains(word);
    }

    Set<String> verbWords() {
        return verbWords;
    }

    /** Whether the word is spelt right, as far as the game can tell. */
    boolean knows(String word) {
        return isNoun(word) || verbWords.contains(word) || small().knows(word);
    }

    /** Whether the word is a real one, though the game may have no use for it. */
    boolean isEnglish(String word) {
        return knows(word)
                || Name.stem(word).length() < EverydayEnglish.SHORTEST
                || Inflection.stems(word).stream().anyMatch(EverydayEnglish::has);
    }

    /** Whether the words ask someone for a thing or a favour, rather than for information. */
    boolean isRequest(Words words) {
        return small().isAmong(WordClass.REQUEST, small().withoutPadding(words))
                && !small().isAmong(WordClass.INFORMING, words);
    }

    /** "Take" for "taking". */
    Optional<String> stemOfParticiple(String word) {
        return isNoun(word) ? Optional.empty() : verbIn(word);
    }

    /** As {@link #stemOfParticiple}, though the word may also stand in a name, as in "winding stair". */
    Optional<String> verbIn(String word) {
        return word.endsWith("ing") && !verbWords.contains(word)
                ? Inflection.stems(word).stream()
                        .filter(stem -> vocabulary
                                .verb(Words.of(stem))
                                .filter(Verb::actsOnTheWorld)
                                .isPresent())
                        .findFirst()
                : Optional.empty();
    }

    /** The words that say what a sentence is about, as opposed to those that any sentence might have. */
    Words keywords(Words words) {
        return words.without(word -> word.length() < 3
                || small().isGrammar(word)
                || small().longForm(word).isPresent()
                || small().has(WordClass.HELPER, word)
                || (small().knows(word) && !isNoun(word)));
    }

    /** Whether these words do something in some room. */
    boolean isRoomPhrase(Words words) {
        return roomPhrases.contains(words);
    }

    /** What the words are about, in quotation marks: their nouns, or failing those any that are particular to them. */
    Optional<String> subjectOf(Words words, Predicate<String> answered) {
        Words keywords = keywords(words).without(answered.or(word -> small().has(WordClass.INDEFINITE, word)));
        Words nouns = keywords.without(word -> !isNoun(word));
        Words chosen = new Words((nouns.isEmpty() ? keywords : nouns)
                .list().stream().distinct().limit(2).toList());
        List<String> subjects = chosen.size() > 1 && words.indexOf(chosen) >= 0
                ? List.of(English.quoted(chosen))
                : chosen.list().stream().map(English::quoted).toList();
        return Optional.of(English.either(subjects)).filter(text -> !text.isEmpty());
    }

    /** "Lamp on". */
    boolean isSwitching(Words words) {
        return words.size() > 1 && List.of("on", "off").contains(words.last()) && isNoun(words.get(words.size() - 2));
    }

    /** The whole name of which the word at fault is a part. */
    public Words nameAt(Intent.Puzzle puzzle) {
        Words before = puzzle.gap().before();
        Words after = puzzle.gap().after();
        int start = before.size();
        while (start > 1 && isNameWord(before.get(start - 1))) {
            start--;
        }
        int end = (int) after.list().stream().takeWhile(this::isNameWord).count();
        return before.from(start).plus(puzzle.fault()).plus(after.upTo(end));
    }

    /** The length of the "that is" with which "that is in the box" begins, or 0. */
    int relative(Words words) {
        int length = small().leading(WordClass.RELATIVE, words);
        return length > 0 && small().begins(WordClass.PREPOSITION, words.from(length)) ? length : 0;
    }

    /** "The little grave" is the small grave, though "little" may stand before any name. */
    boolean isOfThatSize(Thing thing, Words phrase) {
        return vocabulary.nearNouns().stream()
                .filter(group -> small().has(WordClass.ADJECTIVE, group.get(0)))
                .anyMatch(group -> !Collections.disjoint(group, phrase.list())
                        && !Collections.disjoint(group, name(thing).stems()));
    }

    /** "To save fuel", but not "to the bank". */
    boolean isPurpose(Words words) {
        return words.size() > 1
                && words.get(0).equals("to")
                && verbWords.contains(words.get(1))
                && !small().isGrammar(words.get(1))
                && !isNoun(words.get(1));
    }
}
