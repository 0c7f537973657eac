package wordgames.hangman.ui;

import java.util.Optional;
import wordgames.hangman.Board;
import wordgames.hangman.spi.GameView;
import wordgames.words.Folding;
import wordgames.words.ListedWord;

/** The view that interfaces are handed. It has no link to the game, so not even reflection finds the word early. */
record Snapshot(
        Board board,
        String writtenPattern,
        Optional<String> hiddenWord,
        Optional<String> writtenWord,
        Optional<String> category)
        implements GameView {
    /** A board whose word is not known. */
    static Snapshot of(Board board) {
        return new Snapshot(board, capitals(board.pattern()), Optional.empty(), Optional.empty(), Optional.empty());
    }

    static Snapshot of(Round round) {
        ListedWord secret = round.secret();
        Optional<String> letters =
                Optional.of(secret.letters()).filter(word -> round.board().isOver());
        return new Snapshot(
                round.board(),
                written(secret.spelling(), round.board().pattern()),
                letters.map(Snapshot::capitals),
                letters.map(word -> written(secret.spelling(), word)),
                Optional.of(secret.category()).filter(name -> round.isSettled() && !name.isEmpty()));
    }

    /** Letter by letter, so that ß stays one. */
    static String capitals(String letters) {
        StringBuilder capitals = new StringBuilder();
        letters.chars().forEach(letter -> capitals.append(Character.toUpperCase((char) letter)));
        return capitals.toString();
    }

    /** The spelling with blanks where the pattern has them. Æ and its like take two guesses, and so two places. */
    private static String written(String spelling, String pattern) {
        StringBuilder shown = new StringBuilder();
        int place = 0;
        for (int at = 0; at < spelling.length(); at++) {
            String character = spelling.substring(at, at + 1);
            String letters = Folding.letters(character);
            String found = pattern.substring(place, place + letters.length());
            if (letters.chars().distinct().count() > 1) {
                shown.append(found);
            } else {
                shown.append(found.equals(letters) ? character : String.valueOf(Board.BLANK));
            }
            place += letters.length();
        }
        return capitals(shown.toString());
    }

    @Override
    public String pattern() {
        return capitals(board.pattern());
    }

    @Override
    public String hits() {
        return capitals(board.hits());
    }

    @Override
    public String misses() {
        return capitals(board.misses());
    }

    @Override
    public int missLimit() {
        return board.missLimit();
    }

    @Override
    public boolean isOver() {
        return board.isOver();
    }

    @Override
    public boolean isWon() {
        return board.isWon();
    }
}
