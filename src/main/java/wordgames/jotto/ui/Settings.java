package wordgames.jotto.ui;

import java.nio.file.Path;
import java.time.LocalDate;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import wordgames.words.Level;

/**
 * What the command line settles for a run, and a kept game brings back with it.
 *
 * @param file the player's own list of words
 * @param level how hard the words are, or in a duel the opponent
 * @param strict whether each guess must be a word that fits all hints so far
 * @param coached whether each finished game is reviewed unasked
 */
public record Settings(Variant variant, Optional<Path> file, Optional<Level> level, boolean strict, boolean coached) {
    /** Who guesses. */
    public enum Variant {
        SOLO,
        DUEL,
        REVERSE
    }

    /** The way of playing, as the records name it. */
    public String mode() {
        String plain = switch (variant) {
            case SOLO -> level.map(Level::toString).orElse("classic");
            case DUEL -> "duel";
            case REVERSE -> "reverse";
        };
        return strict ? plain + "-strict" : plain;
    }

    /** The way of playing, as the player sees it beside the title; empty for the classic game. */
    String caption(Optional<LocalDate> day) {
        Optional<String> name = switch (variant) {
            case SOLO -> day.map(LocalDate::toString).or(() -> level.map(Level::toString));
            case DUEL -> Optional.of("duel, " + level.orElse(Level.NORMAL) + " opponent");
            case REVERSE -> Optional.of("reverse");
        };
        return Stream.concat(name.stream(), strict ? Stream.of("strict") : Stream.empty())
                .collect(Collectors.joining(", "));
    }
}
