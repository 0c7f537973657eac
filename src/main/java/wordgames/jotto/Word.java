package wordgames.jotto;

import java.util.Locale;
import java.util.Optional;
import wordgames.words.WordRule;

/**
 * A legal secret or guess: five different letters, the last of them not S. It need not be English.
 *
 * @param text kept in lower case
 */
public record Word(String text) {
    public static final int LENGTH = 5;

    /** What a file of secrets may hold. Unlike a guess, a longer line is not cut short. */
    public static final WordRule RULE = new WordRule(
            "a word of five different letters that does not end in S",
            text -> text.length() == LENGTH ? objection(text) : Optional.of("it must be exactly 5 letters long"));

    public Word {
        if (text.length() != LENGTH || objection(text).isPresent()) {
            throw new IllegalArgumentException("Not a Jotto word: " + text);
        }
        text = text.toLowerCase(Locale.ROOT);
    }

    /** The part of a typed guess that counts: its first five characters. */
    public static String cut(String typed) {
        return length(typed) <= LENGTH ? typed : typed.substring(0, typed.offsetByCodePoints(0, LENGTH));
    }

    /** The first rule broken by a text of at most five characters; empty if it is a word. */
    public static Optional<String> objection(String text) {
        if (length(text) < LENGTH) {
            return Optional.of("it must be at least 5 letters long");
        }
        if (!Letters.arePlain(text)) {
            return Optional.of("it must use only the letters A to Z");
        }
        if (text.endsWith("s") || text.endsWith("S")) {
            return Optional.of("it must not end in S");
        }
        if (Letters.of(text).size() < LENGTH) {
            return Optional.of("it must not repeat a letter");
        }
        return Optional.empty();
    }

    public Letters letters() {
        return Letters.of(text);
    }

    /** How many letters the two words share, wherever they stand. */
    public int hintFor(Word guess) {
        return letters().sharedWith(guess.letters()).size();
    }

    /** In capitals, as players see it. */
    @Override
    public String toString() {
        return text.toUpperCase(Locale.ROOT);
    }

    private static int length(String text) {
        return text.codePointCount(0, text.length());
    }
}
