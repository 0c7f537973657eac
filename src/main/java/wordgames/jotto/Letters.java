package wordgames.jotto;

import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** A set of letters: bit 0 is A and bit 25 is Z. */
public record Letters(int bits) {
    public static final int ALPHABET_SIZE = 26;
    public static final Letters NONE = new Letters(0);
    public static final Letters ALL = new Letters((1 << ALPHABET_SIZE) - 1);

    /** The letters A to Z of a text, in either case. Anything else in it is passed over. */
    public static Letters of(String text) {
        int bits = 0;
        for (int i = 0; i < text.length(); i++) {
            bits |= isPlain(text.charAt(i)) ? bit(text.charAt(i)) : 0;
        }
        return new Letters(bits);
    }

    /** Whether the text holds nothing but A to Z, in either case. */
    public static boolean arePlain(String text) {
        return text.chars().allMatch(Letters::isPlain);
    }

    public boolean contains(char letter) {
        return (bits & bit(letter)) != 0;
    }

    public int size() {
        return Integer.bitCount(bits);
    }

    public boolean isEmpty() {
        return bits == 0;
    }

    public Letters with(Letters other) {
        return new Letters(bits | other.bits);
    }

    public Letters without(Letters other) {
        return new Letters(bits & ~other.bits);
    }

    public Letters sharedWith(Letters other) {
        return new Letters(bits & other.bits);
    }

    /** Capitals in alphabetical order, with spaces between them so that a screen reader spells them out. */
    @Override
    public String toString() {
        return IntStream.rangeClosed('A', 'Z')
                .filter(letter -> contains((char) letter))
                .mapToObj(Character::toString)
                .collect(Collectors.joining(" "));
    }

    private static boolean isPlain(int character) {
        return (character >= 'a' && character <= 'z') || (character >= 'A' && character <= 'Z');
    }

    private static int bit(char letter) {
        return 1 << (Character.toLowerCase(letter) - 'a');
    }
}
