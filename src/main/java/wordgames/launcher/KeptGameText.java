package wordgames.launcher;

import java.time.LocalDate;
import java.time.ZonedDateTime;
import java.time.format.DateTimeFormatter;
import java.util.List;
import java.util.Locale;
import wordgames.storage.GameName;
import wordgames.storage.KeptGame;

/** A kept game in words, the same for the menu and for the command that lists them. */
public final class KeptGameText {
    private static final DateTimeFormatter TIME = DateTimeFormatter.ofPattern("HH:mm", Locale.ROOT);

    private KeptGameText() {}

    /** A row for each game: its id, when and what. */
    public static List<String> table(List<KeptGame> games, ZonedDateTime now) {
        int ids = games.stream().mapToInt(game -> game.id().length()).max().orElse(1);
        int times =
                games.stream().mapToInt(game -> when(game, now).length()).max().orElse(1);
        String format = "%-" + ids + "s  %-" + times + "s  %s";
        return games.stream()
                .map(game -> String.format(Locale.ROOT, format, game.id(), when(game, now), what(game)))
                .toList();
    }

    /** An adventure goes by its world's title, with which its summary opens. */
    public static String what(KeptGame game) {
        GameName name = game.header().game();
        return (name == GameName.DRAGON ? "" : name.title() + ", ")
                + game.progress().summary();
    }

    /** The arguments that take the game up. */
    public static List<String> resuming(KeptGame game) {
        return List.of(game.header().game().id(), "--continue", game.id());
    }

    static String when(KeptGame game, ZonedDateTime now) {
        ZonedDateTime left = game.left().atZone(now.getZone());
        LocalDate day = left.toLocalDate();
        return day.equals(now.toLocalDate()) ? "today " + TIME.format(left) : day.toString();
    }
}
