package wordgames.dragon.authoring;

import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toSet;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import wordgames.dragon.world.Room;
import wordgames.dragon.world.RoomId;
import wordgames.dragon.world.Scenery;
import wordgames.dragon.world.Thing;
import wordgames.dragon.world.World;
import wordgames.words.Lines;

/**
 * Finds what a room's description mentions but a player could not examine. It takes the words after an article for a
 * noun phrase, which is only a guess, so what it finds is advice.
 */
final class UnexaminableNouns {
    private static final Pattern WORD_OR_STOP = Pattern.compile("[\\p{L}\\p{N}]+(?:['’-]\\p{L}+)?|[^\\s\\p{L}\\p{N}-]");
    private static final Set<String> ARTICLES = Set.of("a", "an", "the", "some");

    /** What follows one of these is not in the room: "as big as a house", "without a door". */
    private static final Set<String> FIGURATIVE = Set.of("as", "like", "than", "without", "not");

    /** Longer ways to say "like": "the size of a lentil", "like the inside of a cow". */
    private static final Pattern COMPARISON =
            Pattern.compile("(?i)\\b(?:like the \\p{L}+|size|shape|height|width|length|colou?r) of\\b");

    private final World world;
    private final Set<String> notNouns = wordsIn("dragon-not-nouns.txt").collect(toSet());
    private final Set<String> fineAnywhere = new HashSet<>();
    private final Map<RoomId, List<Thing>> sceneryByRoom = new HashMap<>();

    UnexaminableNouns(World world) {
        this.world = world;
        for (Thing thing : world.things()) {
            if (thing instanceof Scenery fixture) {
                sceneryByRoom
                        .computeIfAbsent(fixture.room(), room -> new ArrayList<>())
                        .add(fixture);
            }
        }
        Stream.of(
                        wordsIn("dragon-intangibles.txt"),
                        world.cover().unexamined().stream(),
                        world.artifacts().stream().flatMap(UnexaminableNouns::namesOf),
                        world.monsters().stream().flatMap(UnexaminableNouns::namesOf))
                .forEach(names -> names.map(UnexaminableNouns::nounOf).forEach(fineAnywhere::add));
    }

    List<Finding> findings() {
        List<Finding> findings = new ArrayList<>();
        for (Room room : world.rooms()) {
            Set<String> fineHere = namesIn(room).map(UnexaminableNouns::nounOf).collect(toSet());
            String missing = phrasesIn(room.description().allWordings()).stream()
                    .filter(phrase -> phrase.stream()
                            .map(UnexaminableNouns::singular)
                            .noneMatch(word -> fineHere.contains(word) || fineAnywhere.contains(word)))
                    .map(phrase -> '"' + String.join(" ", phrase) + '"')
                    .distinct()
                    .collect(joining(", "));
            if (!missing.isEmpty()) {
                findings.add(Finding.advice(
                        "Room \"" + room.key() + "\" mentions what cannot be examined: " + missing + "."));
            }
        }
        return findings;
    }

    private Stream<String> namesIn(Room room) {
        Stream<Thing> scenery = sceneryByRoom.getOrDefault(room.id(), List.of()).stream();
        Stream<Thing> portals = room.exits().stream().map(exit -> world.thing(exit.portal()));
        // A portal also answers to its description, and to the name of the room beyond.
        Stream<String> beyond = room.exits().stream()
                .flatMap(exit ->
                        words(exit.description() + " " + world.room(exit.to()).name()).stream());
        return Stream.of(
                        Stream.of(room.name()),
                        beyond,
                        Stream.concat(scenery, portals).flatMap(UnexaminableNouns::namesOf))
                .flatMap(names -> names);
    }

    private static Stream<String> namesOf(Thing thing) {
        return Stream.concat(Stream.of(thing.name()), thing.traits().synonyms().stream());
    }

    private List<List<String>> phrasesIn(String description) {
        String compared = COMPARISON.matcher(description).replaceAll("like");
        // A comma after the first word is most likely between adjectives: "a small, smoky fire".
        List<String> words = words(compared.replaceAll("(?i)\\b((?:an?|the) \\p{L}+),", "$1"));
        List<List<String>> phrases = new ArrayList<>();
        for (int at = 0; at < words.size(); at++) {
            if (ARTICLES.contains(words.get(at)) && (at == 0 || !FIGURATIVE.contains(words.get(at - 1)))) {
                phrases.add(words.subList(at + 1, words.size()).stream()
                        .takeWhile(this::continuesPhrase)
                        .toList());
            }
        }
        return phrases.stream().filter(phrase -> !phrase.isEmpty()).toList();
    }

    private boolean continuesPhrase(String word) {
        return Character.isLetter(word.codePointAt(0)) && !notNouns.contains(word);
    }

    /** The last word of a name, since "iron wheel" does not make an iron hook examinable. */
    private static String nounOf(String name) {
        List<String> words = words(name);
        return words.isEmpty() ? "" : singular(words.get(words.size() - 1));
    }

    private static String singular(String word) {
        return word.replaceFirst("(?:['’]s|(?<=ch|sh|x|ss)es|(?<!s)s)$", "");
    }

    private static List<String> words(String text) {
        return WORD_OR_STOP
                .matcher(text.toLowerCase(Locale.ROOT))
                .results()
                .map(MatchResult::group)
                .toList();
    }

    private static Stream<String> wordsIn(String file) {
        return Lines.builtIn(file).stream().flatMap(line -> words(line.text()).stream());
    }
}
