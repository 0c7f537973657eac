package wordgames.hangman.opponent;

import java.time.LocalDate;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import wordgames.Dice;
import wordgames.Failure;
import wordgames.terminal.Terminal;
import wordgames.words.ListedWord;

/** The side that hides the words. It reads no list and asks no server until a word is wanted. */
public interface Opponent {
    /** The opponent that the settings choose. It asks for dice only if chance is needed, and then once. */
    static Opponent of(Settings settings, Terminal terminal, Supplier<Dice> dice) {
        ListWords list = new ListWords(settings, terminal, dice);
        return switch (settings.source()) {
            case SERVER ->
                new ServerWords(settings.server(), trouble -> {
                    throw new Failure(trouble);
                });
            case DEFAULT_SERVER ->
                new ServerWords(settings.server(), trouble -> {
                    terminal.announce(trouble);
                    terminal.announce("Hangman will use its built-in words.");
                    return list;
                });
            case TEST_WORD -> day -> Optional.of(ListedWord.of("calpoly"));
            case LIST -> list;
            case EVIL -> new EvilOpponent(list, terminal);
            case SECOND_PLAYER -> new SecondPlayer(terminal);
        };
    }

    /** The next secret, or that of a day; empty if the person who was to type it has gone. */
    Optional<ListedWord> secret(Optional<LocalDate> day);

    /** The words to which it may switch from this one, if it is that kind of opponent. */
    default List<ListedWord> alternatives(ListedWord secret) {
        return List.of();
    }
}
