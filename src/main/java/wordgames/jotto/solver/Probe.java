package wordgames.jotto.solver;

import wordgames.jotto.Word;

/** A guess as the search sees it: its letters as a set, and the place of each in the alphabet. */
record Probe(int bits, int a, int b, int c, int d, int e) {
    static Probe of(int bits) {
        int[] places = new int[Word.LENGTH];
        int rest = bits;
        for (int i = 0; i < places.length; i++) {
            places[i] = Integer.numberOfTrailingZeros(rest);
            rest &= rest - 1;
        }
        return new Probe(bits, places[0], places[1], places[2], places[3], places[4]);
    }
}
