package wordgames.dragon.dialogue.parser;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;
import wordgames.command.Grammar;
import wordgames.command.Pattern;
import wordgames.command.Rule;
import wordgames.command.SlotReader;
import wordgames.command.Tokens;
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
    static final List<Rule> TABLE_VERBS = GrammarTable.GRAMMAR.definitions().entrySet().stream()
            .filter(definition -> Character.isUpperCase(definition.getKey().charAt(0)))
            .sorted(Map.Entry.comparingByKey())
            .map(verb -> new Rule(verb.getKey(), verb.getValue(), verb.getKey().toLowerCase(Locale.ROOT), ""))
            .toList();

    /** For each verb as the world spells it, the table's verbs that it is a word for. */
    private final Map<String, List<String>> synonyms = new TreeMap<>();

    private final Grammar verbs;
    private final Grammar sentences;
    private final List<Name> things;
    private final List<Name> rooms;

    public Vocabulary(World world) {
        Grammar known = new Grammar(TABLE_VERBS, Map.of());
        List<Rule> allVerbs = new ArrayList<>(TABLE_VERBS);
        List<Rule> lines = new ArrayList<>(GrammarTable.GRAMMAR.rules());
        Stream.concat(world.actions(), world.monsters().stream().flatMap(monster -> monster.orders().stream()))
                .flatMap(action -> action.words().stream())
                .distinct()
                .forEach(word -> {
                    List<String> meanings = known.match(Tokens.of(word), SlotReader.none()).whole().stream()
                            .map(match -> match.rule().meaning())
                            .toList();
                    synonyms.put(word, meanings);
                    if (meanings.isEmpty()) {
                        allVerbs.add(new Rule(word, pattern(word), word, ""));
                        split(word).ifPresent(lines::add);
                    }
                });
        this.verbs = new Grammar(allVerbs, Map.of());
        this.sentences = new Grammar(lines, Map.of());
        this.things = world.things().stream().map(Vocabulary::nameOf).toList();
        this.rooms = world.rooms().stream()
                .map(room -> Name.of(List.of(room.name()), List.of()))
                .toList();
    }

    /** Within a phrase, "the" and "my" may come and go: "wipe my feet" is also "wipe feet". */
    private static Pattern pattern(String phrase) {
        List<Pattern> parts = new ArrayList<>();
        for (String word : Tokens.of(phrase).texts()) {
            if (parts.isEmpty()) {
                parts.add(Pattern.Word.of(word));
            } else if (!GrammarTable.words("determiner").contains(word) || phrase.endsWith(" " + word)) {
                parts.add(new Pattern.Omissible(GrammarTable.GRAMMAR.definition("determiner")));
                parts.add(Pattern.Word.of(word));
            }
        }
        return new Pattern.Sequence(parts);
    }

    /** "Blow up" adds the line for "blow the wall up". */
    private static Optional<Rule> split(String phrase) {
        List<String> words = Tokens.of(phrase).texts();
        if (words.size() != 2 || !GrammarTable.words("particle").contains(words.get(1))) {
            return Optional.empty();
        }
        Pattern pattern = new Pattern.Sequence(List.of(
                Pattern.Word.of(words.get(0)),
                new Pattern.Slot("things"),
                Pattern.Word.of(words.get(1)),
                new Pattern.Omissible(GrammarTable.GRAMMAR.definition("using"))));
        return Optional.of(new Rule(pattern.usage(), pattern, phrase, ""));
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

    Grammar sentences() {
        return sentences;
    }

    /** Each rule is one verb, and its meaning is that verb's name. */
    Grammar verbs() {
        return verbs;
    }

    /** Whether a verb as the world spells it is this verb, or a true synonym of it. */
    boolean means(String worldWord, String verb) {
        return meaningsOf(worldWord).contains(verb);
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
        return Stream.concat(things.stream(), rooms.stream()).anyMatch(name -> name.words().contains(word))
                || synonyms.keySet().stream().anyMatch(verb -> Tokens.of(verb).texts().contains(word));
    }

    Name name(ThingId thing) {
        return things.get(thing.number());
    }

    Name name(RoomId room) {
        return rooms.get(room.number());
    }
}
