package wordgames.hangman.opponent;

import java.nio.file.Path;
import java.time.LocalDate;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import wordgames.Dice;
import wordgames.terminal.Terminal;
import wordgames.words.BuiltInWords;
import wordgames.words.Deck;
import wordgames.words.ListedWord;
import wordgames.words.WordList;
import wordgames.words.WordRule;

/** Deals from a file or from the built-in words. */
public final class ListWords implements Opponent {
    private final Settings settings;
    private final Terminal terminal;
    private final Supplier<Dice> diceSource;
    private @Nullable Dice dice;
    private @Nullable List<ListedWord> entries;
    private @Nullable Deck<ListedWord> deck;

    ListWords(Settings settings, Terminal terminal, Supplier<Dice> diceSource) {
        this.settings = settings;
        this.terminal = terminal;
        this.diceSource = diceSource;
    }

    /** The file's words, or else the built-in ones. Skipped lines are told to the player. */
    public static WordList load(Optional<Path> file, Optional<String> category, Terminal terminal) {
        WordList list = file.isPresent()
                ? WordList.read(file.get(), WordRule.PHRASES, category)
                : BuiltInWords.secrets(category);
        list.warnings().forEach(terminal::warn);
        return list;
    }

    @Override
    public Optional<ListedWord> secret(Optional<LocalDate> day) {
        if (day.isPresent()) {
            return Optional.of(Deck.wordOf(day.get(), entries()));
        } else if (deck == null) {
            List<ListedWord> all = entries();
            deck = new Deck<>(
                    settings.level()
                            .map(level -> Levels.words(level, all, dice()))
                            .orElse(all),
                    dice());
        }
        return Optional.of(deck.deal());
    }

    List<ListedWord> entries() {
        if (entries == null) {
            entries = load(settings.file(), settings.category(), terminal).entries();
        }
        return entries;
    }

    Dice dice() {
        if (dice == null) {
            dice = diceSource.get();
        }
        return dice;
    }
}
