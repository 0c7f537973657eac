package wordgames.dragon.dialogue.parser;

import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import wordgames.command.Token;
import wordgames.command.Tokens;

/**
 * What a player may call a thing or a room.
 *
 * @param forms its name and synonyms
 * @param nouns the words that say what it is: "key" in "brass key", and both "pot" and "ink" in "pot of ink"
 * @param words all that may be used for it
 */
record Name(List<List<String>> forms, Set<String> nouns, Set<String> words) {
    /** How well some words name it, from worst to best. */
    enum Fit {
        NONE,
        PART,
        NOUN,
        WHOLE
    }

    /** The {@code others} serve for it without being its name. */
    static Name of(List<String> names, List<String> others) {
        List<List<String>> forms =
                names.stream().map(name -> GrammarTable.plain(Tokens.of(name))).toList();
        Set<String> nouns = new HashSet<>();
        Set<String> words = new HashSet<>(others);
        for (List<String> form : forms) {
            for (int at = 0; at < form.size(); at++) {
                words.add(form.get(at));
                if (at + 1 == form.size() || GrammarTable.isSmall(form.get(at + 1))) {
                    nouns.add(form.get(at));
                    words.addAll(GrammarTable.singulars(form.get(at)));
                }
            }
        }
        return new Name(forms, nouns, words);
    }

    Name with(List<String> more) {
        return new Name(
                forms, nouns, Stream.concat(words.stream(), more.stream()).collect(Collectors.toSet()));
    }

    /** Any of its words will do, in any order, but a part neither begins nor ends with a small word, and a mark counts only in place. */
    Fit fit(List<String> typed) {
        if (typed.isEmpty() || !words.containsAll(typed)) {
            return Fit.NONE;
        } else if (forms.contains(typed)) {
            return Fit.WHOLE;
        }
        for (int at = 0; at < typed.size(); at++) {
            List<String> pair = typed.subList(Math.max(0, at - 1), at + 1);
            if (Tokens.of(typed.get(at)).get(0).kind() == Token.Kind.MARK
                    && (at == 0 || forms.stream().allMatch(form -> Collections.indexOfSubList(form, pair) < 0))) {
                return Fit.NONE;
            }
        }
        String last = typed.get(typed.size() - 1);
        if (GrammarTable.isSmall(last)
                || (GrammarTable.isSmall(typed.get(0))
                        && !GrammarTable.words("direction").contains(typed.get(0)))) {
            return Fit.NONE;
        }
        return nouns.contains(last) ? Fit.NOUN : Fit.PART;
    }
}
