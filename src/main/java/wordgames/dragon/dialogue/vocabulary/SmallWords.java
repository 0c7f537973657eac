package wordgames.dragon.dialogue.vocabulary;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The words between the verbs and the nouns: articles, prepositions, politeness and the like. */
public final class SmallWords {
    /** A class's phrases in their order, and by first word with the longest first: every sentence asks for these often. */
    private record Members(List<String> inOrder, Map<String, List<List<String>>> byFirstWord) {
        static Members of(List<String> phrases) {
            Map<String, List<List<String>>> byFirstWord = new HashMap<>();
            for (String phrase : phrases) {
                List<String> words = List.of(phrase.split(" "));
                byFirstWord
                        .computeIfAbsent(words.get(0), first -> new ArrayList<>())
                        .add(words);
            }
            byFirstWord.values().forEach(alike -> alike.sort((one, other) -> other.size() - one.size()));
            return new Members(phrases, byFirstWord);
        }
    }

    private final Map<String, List<String>> lists = new HashMap<>();
    private final Map<WordClass, Members> classes = new EnumMap<>(WordClass.class);
    private final Map<String, Words> longForms = new HashMap<>();
    private final Set<String> everyWord = new HashSet<>();

    SmallWords() {
        for (Entry entry : Entry.readAll("small-words.txt")) {
            lists.put(entry.name(), entry.synonyms());
            entry.synonyms().forEach(phrase -> everyWord.addAll(List.of(phrase.split(" "))));
        }
        for (WordClass wordClass : WordClass.values()) {
            classes.put(
                    wordClass,
                    Members.of(Objects.requireNonNull(lists.get(wordClass.name().toLowerCase(Locale.ROOT)))));
        }
        for (Entry entry : Entry.readAll("shorthand.txt")) {
            entry.synonyms().forEach(shortForm -> longForms.put(shortForm, Words.of(entry.name())));
        }
    }

    public List<String> list(WordClass wordClass) {
        return members(wordClass).inOrder();
    }

    private Members members(WordClass wordClass) {
        return Objects.requireNonNull(classes.get(wordClass));
    }

    private List<List<String>> beginning(WordClass wordClass, String word) {
        return members(wordClass).byFirstWord().getOrDefault(word, List.of());
    }

    /** The names of a direction, or of any thing of a kind, as "monster" serves for a creature. */
    public List<String> namesFor(String directionOrKind) {
        return lists.getOrDefault(directionOrKind, List.of());
    }

    public boolean has(WordClass wordClass, String word) {
        List<List<String>> phrases = beginning(wordClass, word);
        return !phrases.isEmpty() && phrases.get(phrases.size() - 1).size() == 1;
    }

    /** Whether the words are just one phrase of this class. */
    public boolean is(WordClass wordClass, Words words) {
        return !words.isEmpty() && leading(wordClass, words) == words.size();
    }

    /** Whether the word only holds a sentence together, though it may stand in a name, as "of" and "the" do. */
    public boolean isGrammar(String word) {
        return word.equals("of")
                || word.equals("and")
                || Stream.of(
                                WordClass.ARTICLE,
                                WordClass.PREPOSITION,
                                WordClass.PRONOUN,
                                WordClass.FILLER,
                                WordClass.OPENER)
                        .anyMatch(wordClass -> has(wordClass, word));
    }

    /** Whether there is nothing in these words that could name a thing. */
    public boolean isAllSmall(Words words) {
        return words.list().stream().allMatch(word -> word.length() < 3 || isGrammar(word));
    }

    public Optional<Words> longForm(String word) {
        return Optional.ofNullable(longForms.get(word));
    }

    /** Whether the word is in any class, alone or in a phrase. */
    public boolean knows(String word) {
        return everyWord.contains(word);
    }

    /** The length of the longest phrase of this class with which the words begin, or 0. */
    public int leading(WordClass wordClass, Words words) {
        for (List<String> phrase : words.isEmpty() ? List.<List<String>>of() : beginning(wordClass, words.get(0))) {
            if (phrase.size() <= words.size()
                    && words.list().subList(0, phrase.size()).equals(phrase)) {
                return phrase.size();
            }
        }
        return 0;
    }

    /** Whether the words begin with a phrase of this class. */
    public boolean begins(WordClass wordClass, Words words) {
        return leading(wordClass, words) > 0;
    }

    /** The length of the longest phrase of this class with which the words end, or 0. */
    public int trailing(WordClass wordClass, Words words) {
        return IntStream.range(0, words.size())
                .filter(at -> is(wordClass, words.from(at)))
                .map(at -> words.size() - at)
                .findFirst()
                .orElse(0);
    }

    /** Whether a phrase of this class stands anywhere among the words. */
    public boolean isAmong(WordClass wordClass, Words words) {
        return indexOf(wordClass, words) >= 0;
    }

    /** Where a phrase of this class first stands among the words, or -1. */
    public int indexOf(WordClass wordClass, Words words) {
        return IntStream.range(0, words.size())
                .filter(at -> begins(wordClass, words.from(at)))
                .findFirst()
                .orElse(-1);
    }

    /** "Because it is dark", "I'm hungry". */
    public boolean beginsAnAfterthought(Words words) {
        return leading(WordClass.CONJUNCTION, words) > 0 || leading(WordClass.STATEMENT, spelledOut(words)) > 1;
    }

    /** The words that are left when all of this class have been taken from the front. */
    public Words skip(WordClass wordClass, Words words) {
        int length = leading(wordClass, words);
        return length == 0 ? words : skip(wordClass, words.from(length));
    }

    /** With an opening "what's" or the like written out. Further on, such a word may be part of a name. */
    public Words spelledOut(Words words) {
        Words written = Words.NONE;
        for (int i = 0; i < Math.min(2, words.size()); i++) {
            Words word = words.from(i).upTo(1);
            written = written.plus(
                    longForm(word.get(0)).filter(full -> full.size() > 1).orElse(word));
        }
        return written.plus(words.from(2));
    }

    /** "Can I have" for "can I please have". */
    public Words withoutPadding(Words words) {
        return words.without(word -> has(WordClass.FILLER, word));
    }
}
