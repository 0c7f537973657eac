package wordgames.hangman.ui;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import wordgames.hangman.Board;
import wordgames.hangman.Game;
import wordgames.hangman.opponent.Opponent;
import wordgames.storage.Progress;
import wordgames.words.BuiltInWords;
import wordgames.words.Folding;
import wordgames.words.ListedWord;
import wordgames.words.WordRule;

/**
 * A game with all that the rules leave out: how its word is written, and what help the player has had.
 *
 * @param held the entry of each word that the game began with, which is one unless the opponent is evil
 */
record Round(Game game, List<ListedWord> held, boolean hasHint, boolean hasClue) {
    static Round begin(ListedWord secret, Opponent opponent, int missLimit) {
        List<ListedWord> held = held(secret, opponent);
        Board blank = Board.blank(secret.letters().length(), missLimit);
        return new Round(Game.on(blank, letters(held), List.of()), held, false, false);
    }

    /** The word itself is kept, not its place in a list, so the list may have changed since. */
    static Round from(Progress saved, Opponent opponent, int missLimit) {
        ListedWord secret =
                new ListedWord(saved.get("word", Round::checkedSpelling), saved.get("clue"), saved.get("category"));
        Board board = saved.get("tried", tried -> Board.of(secret.letters(), tried, missLimit));
        List<String> wrongWords = Stream.of(saved.get("wrong-words").split(" "))
                .filter(word -> !word.isEmpty())
                .toList();
        List<ListedWord> held = held(secret, opponent);
        return new Round(
                Game.on(board, letters(held), wrongWords),
                held,
                saved.get("hint-given", Boolean::parseBoolean),
                saved.get("clue-given", Boolean::parseBoolean));
    }

    Progress progress(String summary) {
        ListedWord secret = secret();
        return Progress.of(summary)
                .with("word", secret.spelling())
                .with("clue", secret.clue())
                .with("category", secret.category())
                .with("tried", board().tried())
                .with("wrong-words", String.join(" ", game.wrongWords()))
                .with("hint-given", String.valueOf(hasHint))
                .with("clue-given", String.valueOf(hasClue));
    }

    Board board() {
        return game.board();
    }

    /** The hidden word, or one that an evil opponent could claim to have had all along. */
    ListedWord secret() {
        return held.stream()
                .filter(word -> word.letters().equals(game.word()))
                .findFirst()
                .orElseThrow();
    }

    /** An opponent who may yet switch words has nothing true to say of one. */
    boolean isSettled() {
        return held.size() == 1;
    }

    Optional<String> clue() {
        return Optional.of(BuiltInWords.withClue(secret()).clue()).filter(clue -> !clue.isEmpty());
    }

    boolean isHinted() {
        return hasHint || hasClue;
    }

    Round after(Game next) {
        return new Round(next, held, hasHint, hasClue);
    }

    Round withHint() {
        return new Round(game.withLetterShown(), held, true, hasClue);
    }

    Round withClue() {
        return new Round(game, held, hasHint, true);
    }

    private static List<ListedWord> held(ListedWord secret, Opponent opponent) {
        List<ListedWord> held = new ArrayList<>(opponent.alternatives(secret));
        if (!held.contains(secret)) {
            held.add(secret);
        }
        return List.copyOf(held);
    }

    private static List<String> letters(List<ListedWord> words) {
        return words.stream().map(ListedWord::letters).toList();
    }

    private static String checkedSpelling(String text) {
        if (WordRule.PHRASES.objection(text).isPresent()) {
            throw new IllegalArgumentException(text);
        }
        return Folding.spelling(text);
    }
}
