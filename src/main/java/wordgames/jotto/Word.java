package wordgames.jotto;

import java.util.Locale;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import wordgames.words.WordRule;

/** A legal secret or guess: five different letters, the last of them not S. It need not be English. */
public final class Word {
    public static final int LENGTH = 5;

    /** What a file of secrets may hold. Unlike a guess, a longer line is not cut short. */
    public static final WordRule RULE = new WordRule(
            "a word of five different letters that does not end in S",
            text -> text.length() == LENGTH ? objection(text) : Optional.of("it must be exactly 5 letters long"));

    private final String text;

    /** Worked out once, since the solver asks for the hints of a whole list at every turn. */
    private final int letterBits;

    public Word(String text) {
        if (text.length() != LENGTH || objection(text).isPresent()) {
            throw new IllegalArgumentException("Not a Jotto word: " + text);
        }
        this.text = text.toLowerCase(Locale.ROOT);
        this.letterBits = Letters.of(text).bits();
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

    /** In lower case. */
    public String text() {
        return text;
    }

    public Letters letters() {
        return new Letters(letterBits);
    }

    /** How many letters the two words share, wherever they stand. */
    public int hintFor(Word guess) {
        return Integer.bitCount(letterBits & guess.letterBits);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Word word && letterBits == word.letterBits && text.equals(word.text);
    }

    @Override
    public int hashCode() {
        return text.hashCode();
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
