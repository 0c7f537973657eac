package wordgames.jotto.solver;

import java.util.Arrays;
import wordgames.jotto.Letters;
import wordgames.jotto.Word;

/**
 * The words that may still be the secret, as the search sees them: only their letters, so anagrams are equal entries.
 *
 * <p>Nearly all of the solver's time goes into {@link #count}, hence the bare arrays. The pile is also kept sideways,
 * one bit a word for each letter, so that adding up five such columns gives the hints of 64 words at once.
 */
final class Pile {
    static final int HINTS = Word.LENGTH + 1;

    private final int[] words;
    private final long[] columns;

    /** Each entry is the {@link Letters#bits()} of one word. */
    Pile(int[] words) {
        this.words = words;
        this.columns = new long[blocks() * Letters.ALPHABET_SIZE];
        for (int i = 0; i < words.length; i++) {
            for (int rest = words[i]; rest != 0; rest &= rest - 1) {
                columns[i / Long.SIZE * Letters.ALPHABET_SIZE + Integer.numberOfTrailingZeros(rest)] |=
                        1L << (i % Long.SIZE);
            }
        }
    }

    int size() {
        return words.length;
    }

    /** How many groups of 64 words there are: the effort of one {@link #count}. */
    int blocks() {
        return (words.length + Long.SIZE - 1) / Long.SIZE;
    }

    Probe probe(int index) {
        return Probe.of(words[index]);
    }

    /** Whether no hint can tell any two of the words apart. */
    boolean isAllAnagrams() {
        for (int word : words) {
            if (word != words[0]) {
                return false;
            }
        }
        return true;
    }

    /** Fills in how many words each hint would leave. Of the words with the guess's letters, one is found, not left. */
    void count(Probe guess, int[] left) {
        int one = 0;
        int two = 0;
        int three = 0;
        int four = 0;
        int five = 0;
        for (int block = 0; block < columns.length; block += Letters.ALPHABET_SIZE) {
            long a = columns[block + guess.a()];
            long b = columns[block + guess.b()];
            long c = columns[block + guess.c()];
            long d = columns[block + guess.d()];
            long e = columns[block + guess.e()];
            // Two full adders and a half adder give the three binary digits of a + b + c + d + e.
            long partial = a ^ b ^ c;
            long firstCarry = (a & b) | (c & (a ^ b));
            long secondCarry = (d & e) | (partial & (d ^ e));
            long units = partial ^ d ^ e;
            long twos = firstCarry ^ secondCarry;
            long fours = firstCarry & secondCarry;
            one += Long.bitCount(units & ~twos & ~fours);
            two += Long.bitCount(twos & ~units);
            three += Long.bitCount(twos & units);
            if (fours != 0) {
                four += Long.bitCount(fours & ~units);
                five += Long.bitCount(fours & units);
            }
        }
        left[0] = words.length - one - two - three - four - five;
        left[1] = one;
        left[2] = two;
        left[3] = three;
        left[4] = four;
        left[5] = Math.max(five - 1, 0);
    }

    /** The piles that a guess leaves, by hint, as {@link #count} counts them. */
    Pile[] split(Probe guess) {
        int[] left = new int[HINTS];
        count(guess, left);
        int[][] parts = new int[HINTS][];
        Arrays.setAll(parts, hint -> new int[left[hint]]);
        for (int word : words) {
            int hint = Integer.bitCount(word & guess.bits());
            if (left[hint] > 0) {
                parts[hint][--left[hint]] = word;
            }
        }
        Pile[] piles = new Pile[HINTS];
        Arrays.setAll(piles, hint -> new Pile(parts[hint]));
        return piles;
    }
}
