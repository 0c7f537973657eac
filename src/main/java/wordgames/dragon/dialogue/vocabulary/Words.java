package wordgames.dragon.dialogue.vocabulary;

import java.text.Normalizer;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import wordgames.command.Token;
import wordgames.command.Tokens;

/** A run of words as the parser compares them: in lower case, without accents, apostrophes or marks other than commas. */
public record Words(List<String> list) {
    public static final Words NONE = new Words(List.of());
    public static final String COMMA = ",";

    /** Without their apostrophes, these would be other words. */
    private static final Map<String, String> CONTRACTIONS = Map.of(
            "we're",
            "weare",
            "we'll",
            "wewill",
            "we'd",
            "wewould",
            "he'll",
            "hewill",
            "she'll",
            "shewill",
            "she'd",
            "shewould");

    public Words {
        list = List.copyOf(list);
    }

    public static Words of(String text) {
        return of(Tokens.of(text));
    }

    public static Words of(Tokens tokens) {
        List<String> words = new ArrayList<>();
        for (Token token : tokens.list()) {
            if (token.kind() != Token.Kind.MARK || token.text().equals(COMMA)) {
                words.add(plain(token.text()));
            }
        }
        return new Words(words);
    }

    private static String plain(String word) {
        String bare = CONTRACTIONS.getOrDefault(word, word.replace("'", ""));
        return Normalizer.isNormalized(bare, Normalizer.Form.NFD)
                ? bare
                : Normalizer.normalize(bare, Normalizer.Form.NFD).replaceAll("\\p{M}", "");
    }

    public boolean isEmpty() {
        return list.isEmpty();
    }

    public int size() {
        return list.size();
    }

    public String get(int index) {
        return list.get(index);
    }

    public String last() {
        return get(size() - 1);
    }

    public boolean is(String text) {
        return toString().equals(text);
    }

    public Words from(int index) {
        return new Words(list.subList(Math.min(index, size()), size()));
    }

    public Words upTo(int index) {
        return new Words(list.subList(0, Math.min(index, size())));
    }

    /** The last few words, or all if there are fewer. */
    public Words tail(int count) {
        return from(Math.max(0, size() - count));
    }

    public Words plus(Words more) {
        List<String> both = new ArrayList<>(list);
        both.addAll(more.list);
        return new Words(both);
    }

    public Words plus(String more) {
        return plus(of(more));
    }

    public Words without(Predicate<String> unwanted) {
        return new Words(list.stream().filter(unwanted.negate()).toList());
    }

    /** Where {@code part} first stands among these words, or -1. */
    public int indexOf(Words part) {
        return Collections.indexOfSubList(list, part.list);
    }

    public boolean startsWith(Words part) {
        return upTo(part.size()).equals(part);
    }

    @Override
    public String toString() {
        return String.join(" ", list);
    }
}
