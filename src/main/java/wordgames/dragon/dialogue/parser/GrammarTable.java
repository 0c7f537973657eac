package wordgames.dragon.dialogue.parser;

import java.text.Normalizer;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import wordgames.command.Grammar;
import wordgames.command.Pattern;
import wordgames.command.Tokens;

/** The grammar table, and questions about the phrases that it defines with {@code $}. */
final class GrammarTable {
    static final Grammar GRAMMAR = Grammar.parse(WordFiles.read("grammar.txt"));

    private static final Map<String, List<String>> WORDS = new ConcurrentHashMap<>();
    private static final Set<String> SMALL = Set.copyOf(words("small"));

    private GrammarTable() {}

    /** How many tokens at the start are one of the definition's phrases. */
    static int length(String definition, Tokens tokens) {
        return GRAMMAR.lengthOf(definition, tokens);
    }

    static boolean opens(String definition, Tokens tokens) {
        return length(definition, tokens) > 0;
    }

    /** What follows one of the definition's phrases, or all the tokens if none opens them. */
    static Tokens past(String definition, Tokens tokens) {
        return tokens.from(length(definition, tokens));
    }

    /** The words of a definition, in the table's order. */
    static List<String> words(String definition) {
        return WORDS.computeIfAbsent(
                definition,
                name -> GRAMMAR.definition(name).leaves().map(Pattern::usage).toList());
    }

    static boolean isSmall(String word) {
        return SMALL.contains(word) || !Character.isLetterOrDigit(word.codePointAt(0));
    }

    /** Whether a sentence ends at this token, which the dot of an abbreviation does not. */
    static boolean isStop(Tokens tokens, int index) {
        return words("stop").contains(tokens.get(index).text()) && !isAbbreviated(tokens, index);
    }

    private static boolean isAbbreviated(Tokens tokens, int index) {
        return index > 0
                && tokens.get(index).text().equals(".")
                && words("abbreviation").contains(tokens.get(index - 1).text());
    }

    /** The words as names are compared: without accents, apostrophes, hyphens or the dots of abbreviations. */
    static List<String> plain(Tokens tokens) {
        List<String> words = new ArrayList<>();
        for (int index = 0; index < tokens.size(); index++) {
            String word = tokens.get(index).text();
            if (!words("hyphen").contains(word) && !isAbbreviated(tokens, index)) {
                words.add(word.chars().allMatch(c -> c >= 'a' && c <= 'z') ? word : bare(word));
            }
        }
        return words;
    }

    private static String bare(String word) {
        String bare = Normalizer.normalize(word, Normalizer.Form.NFD).replaceAll("[\\p{M}']", "");
        return bare.isEmpty() ? word : bare;
    }

    /** The words that say something. */
    static List<String> keywords(Tokens tokens) {
        return plain(tokens).stream().filter(word -> !isSmall(word)).toList();
    }

    /** What the word could be the plural of. */
    static List<String> singulars(String word) {
        return stems(word, "plural");
    }

    /** The word with each ending of the definition changed: {@code ies/y} makes "ruby" of "rubies". */
    static List<String> stems(String word, String endings) {
        List<String> stems = new ArrayList<>();
        for (String rule : words(endings)) {
            int slash = rule.indexOf('/');
            if (word.length() > slash + 1 && word.endsWith(rule.substring(0, slash))) {
                stems.add(word.substring(0, word.length() - slash) + rule.substring(slash + 1));
            }
        }
        return stems;
    }

    static boolean isSameWord(String one, String other) {
        return one.equals(other)
                || singulars(one).contains(other)
                || singulars(other).contains(one);
    }
}
