package wordgames.dragon.dialogue.parser;

import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import wordgames.dragon.dialogue.vocabulary.SmallWords;
import wordgames.dragon.dialogue.vocabulary.WordClass;
import wordgames.dragon.dialogue.vocabulary.Words;

/**
 * What a thing or room answers to. Words are compared by their stems, so a plural is no obstacle.
 *
 * @param words the name proper, without an article
 * @param stems every word of the name and its synonyms
 * @param heads those that say what it is rather than what it is like: "lump" and "coal", but not the "oak" of a door
 */
record Name(Words words, Set<String> stems, Set<String> heads) {

    static Name of(SmallWords small, String name, List<String> synonyms) {
        Words proper = Words.of(name).without(Words.COMMA::equals);
        Set<String> stems = new HashSet<>();
        Set<String> heads = new HashSet<>();
        for (Words phrase : Stream.concat(Stream.of(proper), synonyms.stream().map(Words::of))
                .toList()) {
            for (int at = 0; at < phrase.size(); at++) {
                stems.add(stem(phrase.get(at)));
                if (at == phrase.size() - 1 || isLink(small, phrase.get(at + 1))) {
                    heads.add(stem(phrase.get(at)));
                }
            }
        }
        return new Name(
                proper.startsWith(Words.of("the")) && proper.size() > 1 ? proper.from(1) : proper, stems, heads);
    }

    private static boolean isLink(SmallWords small, String word) {
        return word.equals("of") || small.has(WordClass.PREPOSITION, word);
    }

    static String stem(String word) {
        if (word.length() < 4 || !word.endsWith("s") || word.endsWith("ss")) {
            return word;
        }
        boolean sibilant =
                word.endsWith("ches") || word.endsWith("shes") || word.endsWith("xes") || word.endsWith("sses");
        return word.substring(0, word.length() - (sibilant ? 2 : 1));
    }

    /** The stems of a phrase, without its articles and commas. */
    static Words plain(Words words) {
        Words bare = words.without(List.of(Words.COMMA, "the", "a", "an", "my")::contains);
        return new Words(bare.list().stream().map(Name::stem).toList());
    }

    static Set<String> stems(Words words) {
        return words.list().stream().map(Name::stem).collect(Collectors.toSet());
    }

    /** This name, with more words that may describe it but do not say what it is. */
    Name describedAs(Set<String> moreStems) {
        Set<String> all = new HashSet<>(stems);
        all.addAll(moreStems);
        return new Name(words, all, heads);
    }

    /** Whether every typed word belongs to this name. A loop, since a command asks it of every name in the world. */
    boolean covers(Words typed) {
        for (String word : typed.list()) {
            if (!stems.contains(stem(word))) {
                return false;
            }
        }
        return !typed.isEmpty();
    }

    /** Whether the words belong to this name, and one of them says what the thing is. */
    boolean isCalled(Words typed) {
        return covers(typed) && !Collections.disjoint(heads, stems(typed));
    }
}
