package wordgames.hangman.opponent;

import java.time.LocalDate;
import java.util.List;
import java.util.Optional;
import wordgames.Failure;
import wordgames.terminal.Terminal;
import wordgames.words.ListedWord;

/** Settles only on a shape, drawn as often as the list has it, and holds every word that looks the same in blanks. */
record EvilOpponent(ListWords list, Terminal terminal) implements Opponent {
    @Override
    public Optional<ListedWord> secret(Optional<LocalDate> day) {
        List<ListedWord> all = list.entries();
        return Optional.of(list.dice().pick(all));
    }

    /** Shuffled, so that the word it owns up to is not predictable. A kept game goes on even if its file has gone. */
    @Override
    public List<ListedWord> alternatives(ListedWord secret) {
        int length = secret.letters().length();
        String shape = shape(secret);
        try {
            List<ListedWord> alike = list.entries().stream()
                    .filter(word ->
                            word.letters().length() == length && shape(word).equals(shape))
                    .toList();
            return list.dice().shuffled(alike);
        } catch (Failure gone) {
            terminal.warn(gone.getMessage() + " This game goes on with one word.");
            return List.of();
        }
    }

    private static String shape(ListedWord word) {
        char[] shape = word.spelling().toCharArray();
        for (int at = 0; at < shape.length; at++) {
            shape[at] = Character.isLetter(shape[at]) ? '_' : shape[at];
        }
        return new String(shape);
    }
}
