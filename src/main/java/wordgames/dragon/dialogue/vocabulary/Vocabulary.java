package wordgames.dragon.dialogue.vocabulary;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** The verbs, small words and backdrop that every world shares, perhaps with one world's own verbs added. */
public final class Vocabulary {
    private static final Comparator<Wording> LONGEST_FIRST = Comparator.comparingInt(
                    (Wording wording) -> wording.before().size())
            .thenComparingInt(wording -> wording.after().size())
            .reversed();

    private final SmallWords smallWords;
    private final List<Entry> backdrop;
    private final List<List<String>> nearNouns;
    private final Map<Words, Words> cues = new LinkedHashMap<>();
    private final Map<String, List<Wording>> byFirstWord = new HashMap<>();

    private Vocabulary(SmallWords smallWords, List<Entry> backdrop, List<List<String>> nearNouns) {
        this.nearNouns = nearNouns;
        this.smallWords = smallWords;
        this.backdrop = backdrop;
    }

    /** Holds the vocabulary, so that its files are read once, and only when first needed. */
    private static final class Shared {
        static final Vocabulary VOCABULARY = load();
    }

    public static Vocabulary shared() {
        return Shared.VOCABULARY;
    }

    private static Vocabulary load() {
        Vocabulary vocabulary = new Vocabulary(
                new SmallWords(),
                Entry.readAll("backdrop.txt"),
                Entry.readAll("near-nouns.txt").stream().map(Entry::phrases).toList());
        for (Entry entry : Entry.readAll("deeds.txt")) {
            vocabulary.add(entry, named(Deed.values(), entry.name()).orElseThrow());
        }
        Entry.readAll("commands.txt").forEach(entry -> vocabulary.add(entry, Deed.NONE));
        Entry.readAll("gestures.txt").forEach(entry -> vocabulary.add(entry, Deed.GESTURE));
        return vocabulary;
    }

    private void add(Entry entry, Deed deed) {
        Verb verb = verbOf(entry, deed);
        entry.phrases().forEach(phrase -> add(verb, phrase));
        Entry.split(entry.line("cues").orElse("")).forEach(cue -> cues.put(Words.of(cue), Words.of(entry.name())));
    }

    private static Verb verbOf(Entry entry, Deed deed) {
        return new Verb(
                entry.name(),
                deed,
                named(GameCommand.values(), entry.name()),
                Entry.split(entry.line("like").orElse("")),
                entry.line("rash").isPresent(),
                entry.lines());
    }

    private static <E extends Enum<E>> Optional<E> named(E[] constants, String name) {
        return Arrays.stream(constants)
                .filter(constant -> constant.name().equalsIgnoreCase(name))
                .findFirst();
    }

    /** This vocabulary and a world's verbs. One such as "sit on" joins the family that it begins with. */
    public Vocabulary with(Collection<Words> worldVerbs) {
        Vocabulary joined = new Vocabulary(smallWords, backdrop, nearNouns);
        joined.cues.putAll(cues);
        byFirstWord.forEach((word, wordings) -> joined.byFirstWord.put(word, new ArrayList<>(wordings)));
        for (Words phrase : worldVerbs) {
            if (!phrase.isEmpty() && joined.verb(phrase).isEmpty()) {
                Words stem = phrase.without(word -> smallWords.has(WordClass.PREPOSITION, word));
                joined.add(verb(stem).orElseGet(() -> Verb.coined(phrase.toString())), phrase.toString());
            }
        }
        return joined;
    }

    private void add(Verb verb, String phrase) {
        int star = phrase.indexOf('*');
        Words before = Words.of(star < 0 ? phrase : phrase.substring(0, star));
        Words after = star < 0 ? Words.NONE : Words.of(phrase.substring(star + 1));
        List<Wording> wordings = byFirstWord.computeIfAbsent(before.get(0), word -> new ArrayList<>());
        wordings.add(new Wording(verb, before, after));
        if (star < 0 && before.size() == 2 && smallWords.has(WordClass.PARTICLE, before.last())) {
            wordings.add(new Wording(verb, before.upTo(1), before.from(1)));
        }
    }

    /** The wordings with which these words begin, longest first. */
    public List<Wording> wordingsAtStartOf(Words words) {
        if (words.isEmpty()) {
            return List.of();
        }
        return byFirstWord.getOrDefault(words.get(0), List.of()).stream()
                .filter(wording -> words.startsWith(wording.before()))
                .sorted(LONGEST_FIRST)
                .toList();
    }

    /** The verb that is said with just these words. */
    public Optional<Verb> verb(Words phrase) {
        return wordingsAtStartOf(phrase).stream()
                .filter(wording -> wording.after().isEmpty() && wording.before().equals(phrase))
                .map(Wording::verb)
                .findFirst();
    }

    /** The command that the longest cue among these words points to. One made only of small words comes last. */
    public Optional<Words> cuedBy(Words sentence) {
        return cues.keySet().stream()
                .filter(cue -> sentence.indexOf(cue) >= 0)
                .max(Comparator.comparing((Words cue) -> !cue.list().stream().allMatch(smallWords::knows))
                        .thenComparingInt(Words::size))
                .map(cues::get);
    }

    /** Groups of nouns that people use for one another. */
    public List<List<String>> nearNouns() {
        return nearNouns;
    }

    /** Every word with which a verb can begin. */
    public Set<String> verbWords() {
        return Set.copyOf(byFirstWord.keySet());
    }

    /** One word for each verb that can do something, in the order of the alphabet. */
    public List<String> everydayVerbs() {
        Stream<String> names = byFirstWord.values().stream()
                .flatMap(List::stream)
                .map(Wording::verb)
                .filter(Verb::isEveryday)
                .map(Verb::name);
        return Stream.concat(names, Stream.of("look", "ask"))
                .distinct()
                .sorted()
                .toList();
    }

    public SmallWords smallWords() {
        return smallWords;
    }

    /** The floor, the sky, the player's hands and whatever else is everywhere. */
    public List<Entry> backdrop() {
        return backdrop;
    }
}
