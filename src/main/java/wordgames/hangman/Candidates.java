package wordgames.hangman;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** A board and the words that it could be hiding, in the order of the list that they came from. */
public final class Candidates {
    private final Board board;
    private final List<String> words;

    private Candidates(Board board, List<String> words) {
        this.board = board;
        this.words = Collections.unmodifiableList(words);
    }

    /** Those of the words that fit the board, which may be none. */
    public static Candidates on(Board board, List<String> words) {
        return new Candidates(board, words.stream().filter(board::fits).toList());
    }

    public Board board() {
        return board;
    }

    public List<String> words() {
        return words;
    }

    public int size() {
        return words.size();
    }

    /** What a new letter may lead to: one family of words for each answer that it could get, the miss first. */
    public List<Candidates> split(char letter) {
        Map<Integer, List<String>> byPlaces = new TreeMap<>();
        for (String word : words) {
            byPlaces.computeIfAbsent(Board.placesOf(letter, word), places -> new ArrayList<>())
                    .add(word);
        }
        List<Candidates> families = new ArrayList<>();
        byPlaces.forEach((places, family) -> families.add(new Candidates(board.after(letter, places), family)));
        return families;
    }
}
