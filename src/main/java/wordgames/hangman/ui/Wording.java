package wordgames.hangman.ui;

import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import wordgames.hangman.opponent.Settings;

/** What the game says about a round. */
final class Wording {
    private static final int LONGEST_IN_A_SUMMARY = 20;

    private Wording() {}

    /** A phrase's shape is put in words too, for a screen reader and for an interface that shows only letters. */
    static List<String> opening(Round round, Settings settings, Optional<LocalDate> day) {
        List<String> messages = new ArrayList<>();
        day.ifPresent(date -> messages.add("This is the word of " + date + "."));
        if (settings.source() == Settings.Source.EVIL) {
            messages.add("I have not chosen a word, but I will never lie. Corner me.");
        }
        String[] words = Snapshot.of(round).writtenPattern().split("[ -]");
        if (words.length > 1) {
            messages.add("Letters in each word: "
                    + Stream.of(words)
                            .map(word -> String.valueOf(word.length()))
                            .collect(Collectors.joining(", "))
                    + ".");
        }
        return messages;
    }

    static String secret(Round round) {
        return Snapshot.capitals(round.secret().spelling());
    }

    static String revealed(Round round) {
        return "The word was " + secret(round) + ".";
    }

    /** For the list of kept games. */
    static String summary(Round round, Settings settings) {
        String pattern = Snapshot.of(round).writtenPattern();
        int misses = round.board().misses().length();
        return (settings.mode().equals(Settings.CLASSIC) ? "" : settings.mode() + ", ")
                + (2 * pattern.length() <= LONGEST_IN_A_SUMMARY ? LineDisplay.spaced(pattern) : pattern)
                + ", " + misses + (misses == 1 ? " miss" : " misses");
    }
}
