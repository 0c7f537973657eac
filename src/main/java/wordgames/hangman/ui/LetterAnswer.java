package wordgames.hangman.ui;

import java.util.List;
import java.util.Optional;
import wordgames.command.CommandTable;
import wordgames.command.Token;
import wordgames.command.Tokens;
import wordgames.hangman.Board;

/** What the player says about a letter that the computer has guessed. */
sealed interface LetterAnswer {
    /** The letter is in these places, as {@link Board} counts them; in none, for a miss. */
    record Places(int places) implements LetterAnswer {}

    /** Take back the answer before this one. */
    record Undo() implements LetterAnswer {}

    /** The answer cannot be used, and this is what to do about it. */
    record Unclear(String advice) implements LetterAnswer {}

    /** The answers that are words. */
    enum Keyword {
        MISS,
        UNDO
    }

    CommandTable<Keyword> KEYWORDS = new CommandTable<>(Keyword.class, """
            no|n|none|0 -> miss
            undo|u      -> undo
            """);

    /** Takes the numbers of places ({@code 2 5}), the word so far ({@code _e__e}), {@code no} or {@code undo}. */
    static LetterAnswer parse(String input, char letter, Board board) {
        Tokens tokens = Tokens.of(input);
        return KEYWORDS.meaningOf(input)
                .<LetterAnswer>map(keyword -> keyword == Keyword.MISS ? new Places(0) : new Undo())
                .or(() -> numbered(tokens, board))
                .or(() -> spelt(tokens, letter, board))
                .orElse(new Unclear("Give the number of each place that holds " + Character.toUpperCase(letter)
                        + ", such as 1 3, or say no or undo."));
    }

    private static Optional<LetterAnswer> numbered(Tokens tokens, Board board) {
        List<Token> numbers = tokens.list().stream()
                .filter(token -> !List.of(",", "and").contains(token.text()))
                .toList();
        if (numbers.isEmpty() || numbers.stream().anyMatch(token -> token.kind() != Token.Kind.NUMBER)) {
            return Optional.empty();
        }
        int places = 0;
        for (Token number : numbers) {
            int place = number.text().length() <= 2 ? Integer.parseInt(number.text()) : 0;
            if (place < 1 || place > board.length()) {
                return Optional.of(new Unclear("The places go from 1 to " + board.length() + "."));
            } else if (board.pattern().charAt(place - 1) != Board.BLANK) {
                return Optional.of(new Unclear("Place " + place + " is taken. Say undo if that was a slip."));
            }
            places |= 1 << (place - 1);
        }
        return Optional.of(new Places(places));
    }

    private static Optional<LetterAnswer> spelt(Tokens tokens, char letter, Board board) {
        String pattern = String.join("", tokens.texts()).replaceAll("[-.]", String.valueOf(Board.BLANK));
        return pattern.replace(letter, Board.BLANK).equals(board.pattern())
                ? Optional.of(new Places(Board.placesOf(letter, pattern)))
                : Optional.empty();
    }
}
