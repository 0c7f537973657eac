package wordgames.dragon.dialogue.parser;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import wordgames.dragon.dialogue.vocabulary.Words;

/** Puts slang, and other people's names for things, into the game's own words. */
final class Rewording {
    private final Lexicon lexicon;
    private final Scope scope;

    Rewording(Lexicon lexicon, Scope scope) {
        this.lexicon = lexicon;
        this.scope = scope;
    }

    Words of(Words sentence) {
        Words reworded = Words.NONE;
        for (int at = 0; at < sentence.size(); at++) {
            String word = sentence.get(at);
            // At the end, "n" and "w" are directions and "2" picks one of several things.
            boolean isInner = at < sentence.size() - 1;
            reworded = reworded.plus(
                    scope.isNameWord(word) || (word.length() == 1 && !isInner) ? new Words(List.of(word)) : of(word));
        }
        return reworded;
    }

    private Words of(String word) {
        return lexicon.small()
                .longForm(word)
                .or(() -> nearNoun(word))
                .orElseGet(() -> new Words(List.of(undrawled(word))));
    }

    /** "Help" for "heeelp", but no "z" for "zzzz". */
    private String undrawled(String word) {
        String doubled = word.replaceAll("(.)\\1{2,}", "$1$1");
        String single = word.replaceAll("(.)\\1{2,}", "$1");
        return Stream.of(doubled, single)
                .filter(plain -> plain.length() > 2 && lexicon.knows(plain))
                .findFirst()
                .orElse(word);
    }

    /** "Hen" for "chicken", if there is a hen. */
    private Optional<Words> nearNoun(String word) {
        return lexicon.vocabulary().nearNouns().stream()
                .filter(group -> group.contains(word) || group.contains(Name.stem(word)))
                .flatMap(List::stream)
                .map(Words::of)
                .filter(noun -> !scope.meant(noun).isEmpty())
                .findFirst();
    }
}
