package wordgames.dragon.dialogue.parser;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;
import wordgames.command.Grammar;
import wordgames.command.GrammarLine;
import wordgames.command.Matches.Match;
import wordgames.command.Pattern;
import wordgames.command.SlotReader;
import wordgames.command.Tokens;
import wordgames.dragon.world.Action;
import wordgames.dragon.world.Artifact;
import wordgames.dragon.world.Monster;
import wordgames.dragon.world.Player;
import wordgames.dragon.world.Portal;
import wordgames.dragon.world.RoomId;
import wordgames.dragon.world.Thing;
import wordgames.dragon.world.ThingId;
import wordgames.dragon.world.World;

/** The words of one world: the table's, with the verbs and names that the world adds. */
public final class Vocabulary {
    static final List<GrammarLine> TABLE_VERBS = GrammarTable.GRAMMAR.definitions().entrySet().stream()
            .filter(definition -> Character.isUpperCase(definition.getKey().charAt(0)))
            .sorted(Map.Entry.comparingByKey())
            .map(verb -> new GrammarLine(
                    verb.getKey(), verb.getValue(), verb.getKey().toLowerCase(Locale.ROOT), ""))
            .toList();

    /** For each verb as the world spells it, the table's verbs that it is a word for. */
    private final Map<String, List<String>> synonyms = new TreeMap<>();

    /** Each verb under every word that it has, so that few need be tried. */
    private final Map<String, List<GrammarLine>> verbs = new HashMap<>();

    private final Grammar sentences;
    private final Grammar authorsSentences;
    private final List<Name> things;
    private final List<Name> rooms;

    public Vocabulary(World world) {
        TABLE_VERBS.forEach(this::add);
        Stream.concat(world.actions(), world.monsters().stream().flatMap(monster -> monster.orders().stream()))
                .flatMap(action -> action.words().stream())
                .forEach(word -> synonyms.computeIfAbsent(word, this::knownVerbsFor));
        List<GrammarLine> lines = new ArrayList<>(GrammarTable.GRAMMAR.rules());
        synonyms.keySet().stream().filter(this::isNew).forEach(word -> {
            add(new GrammarLine(word, pattern(word), word, ""));
            split(word).ifPresent(lines::add);
        });
        this.authorsSentences = new Grammar(lines, Map.of());
        lines.removeIf(line -> GameCommand.isForAuthors(line.meaning()));
        this.sentences = new Grammar(lines, Map.of());
        this.things = world.things().stream().map(Vocabulary::nameOf).toList();
        this.rooms = world.rooms().stream()
                .map(room -> Name.of(List.of(room.name()), List.of()))
                .toList();
    }

    private void add(GrammarLine verb) {
        verb.pattern()
                .leaves()
                .flatMap(leaf -> ((Pattern.Word) leaf).tokens().stream().limit(1))
                .distinct()
                .forEach(word ->
                        verbs.computeIfAbsent(word, any -> new ArrayList<>()).add(verb));
    }

    private List<String> knownVerbsFor(String word) {
        return verbsOpening(Tokens.of(word)).stream()
                .filter(match -> match.rest().isEmpty())
                .map(match -> match.rule().meaning())
                .toList();
    }

    /** Within a phrase, "the" and "my" may come and go: "wipe my feet" is also "wipe feet". */
    private static Pattern pattern(String phrase) {
        List<Pattern> parts = new ArrayList<>();
        for (String word : Tokens.of(phrase).texts()) {
            if (parts.isEmpty()) {
                parts.add(Pattern.Word.of(word));
            } else if (!GrammarTable.opens("determiner", Tokens.of(word)) || phrase.endsWith(" " + word)) {
                parts.add(new Pattern.Omissible(GrammarTable.GRAMMAR.definition("determiner")));
                parts.add(Pattern.Word.of(word));
            }
        }
        return new Pattern.Sequence(parts);
    }

    /** "Blow up" adds the line for "blow the wall up". */
    private static Optional<GrammarLine> split(String phrase) {
        List<String> words = Tokens.of(phrase).texts();
        if (words.size() != 2 || !GrammarTable.words("particle").contains(words.get(1))) {
            return Optional.empty();
        }
        Pattern pattern = new Pattern.Sequence(List.of(
                Pattern.Word.of(words.get(0)),
                new Pattern.Slot("things"),
                Pattern.Word.of(words.get(1)),
                new Pattern.Omissible(GrammarTable.GRAMMAR.definition("using"))));
        return Optional.of(new GrammarLine(pattern.usage(), pattern, phrase, ""));
    }

    private static Name nameOf(Thing thing) {
        if (thing instanceof Player) {
            return Name.of(List.of(), List.of());
        }
        List<String> others = new ArrayList<>();
        if (thing instanceof Portal portal) {
            others.addAll(GrammarTable.words("portal"));
            others.addAll(portal.lock().isPresent() ? GrammarTable.words("door") : List.of());
            portal.exits().forEach(exit -> others.addAll(GrammarTable.plain(Tokens.of(exit.description()))));
        } else if (thing instanceof Monster monster && monster.habits().attack() > 0) {
            others.addAll(GrammarTable.words("foe"));
        } else if (thing instanceof Artifact artifact) {
            others.addAll(artifact.force() > 0 ? GrammarTable.words("weapon") : List.of());
            others.addAll(artifact.nourishment() > 0 ? GrammarTable.words("food") : List.of());
            others.addAll(artifact.points() > 0 ? GrammarTable.words("treasure") : List.of());
        }
        return Name.of(
                Stream.concat(Stream.of(thing.name()), thing.traits().synonyms().stream())
                        .toList(),
                others);
    }

    Grammar sentences(boolean debug) {
        return debug ? authorsSentences : sentences;
    }

    /** Each match is one verb, and its meaning is that verb's name. */
    List<Match<Void>> verbsOpening(Tokens words) {
        List<GrammarLine> rules =
                words.isEmpty() ? List.of() : verbs.getOrDefault(words.get(0).text(), List.of());
        return new Grammar(rules, Map.of()).match(words, SlotReader.none()).found();
    }

    /** Whether a verb as the world spells it is this verb, or a true synonym of it. */
    boolean means(String worldWord, String verb) {
        return meaningsOf(worldWord).contains(verb);
    }

    boolean isFor(Action action, String verb) {
        return action.words().stream().anyMatch(word -> means(word, verb));
    }

    List<String> meaningsOf(String worldWord) {
        return isNew(worldWord) ? List.of(worldWord) : synonyms.getOrDefault(worldWord, List.of());
    }

    /** Whether the verb is a command without an object, as "jump" and a world's own words are, and "cut" is not. */
    boolean standsAlone(String verb) {
        return Replies.entry(verb, "alone").isPresent()
                || TABLE_VERBS.stream().noneMatch(known -> known.meaning().equals(verb));
    }

    /** Whether the table lacks this verb of the world's. */
    boolean isNew(String worldWord) {
        return synonyms.getOrDefault(worldWord, List.of()).isEmpty();
    }

    /** Whether the word is in a name or a verb of the world's. */
    boolean knows(String word) {
        return Stream.concat(things.stream(), rooms.stream())
                        .anyMatch(name -> name.words().contains(word))
                || synonyms.keySet().stream()
                        .anyMatch(verb -> Tokens.of(verb).texts().contains(word));
    }

    Name name(ThingId thing) {
        return things.get(thing.number());
    }

    Name name(RoomId room) {
        return rooms.get(room.number());
    }
}
