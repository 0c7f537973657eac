package wordgames.hangman.opponent;

import java.nio.file.Path;
import java.util.Locale;
import java.util.Optional;
import wordgames.hangman.Board;
import wordgames.storage.Progress;
import wordgames.words.Level;
import wordgames.wordserver.ServerAddress;

/**
 * What the command line settles for a run, and a kept game brings back with it.
 *
 * @param server is asked by the two sources that are servers
 * @param file with the category and the level, narrows the two sources that are lists
 */
public record Settings(
        Source source,
        ServerAddress server,
        Optional<Path> file,
        Optional<String> category,
        Optional<Level> level,
        int missLimit) {
    public static final String CLASSIC = "classic";

    /** Where the secrets come from. */
    public enum Source {
        /** A server that the player named, whose failure ends the run. */
        SERVER,
        /** A server that the built-in words stand in for. */
        DEFAULT_SERVER,
        /** Always the same word, so that a script can test the game. */
        TEST_WORD,
        LIST,
        EVIL,
        SECOND_PLAYER
    }

    public static Settings from(Progress saved) {
        return new Settings(
                saved.get("source", name -> Source.valueOf(name.toUpperCase(Locale.ROOT))),
                saved.get("server", ServerAddress::parse),
                saved.find("file").map(present -> saved.get("file", Path::of)),
                saved.find("from-category"),
                saved.find("level")
                        .map(present -> saved.get("level", name -> Level.valueOf(name.toUpperCase(Locale.ROOT)))),
                saved.get("misses", number -> Board.checkedMissLimit(Integer.parseInt(number))));
    }

    /** The file is stored by its whole path, since the game may be taken up from another folder. */
    public Progress addTo(Progress progress) {
        Progress all = progress.with("source", source.name().toLowerCase(Locale.ROOT))
                .with("server", server.typed())
                .with("misses", String.valueOf(missLimit));
        all = with(all, "file", file.map(path -> path.toAbsolutePath().toString()));
        return with(with(all, "from-category", category), "level", level.map(Level::toString));
    }

    /** How the records name this way of playing. Games with other limits are counted apart. */
    public String mode() {
        String kind = switch (source) {
            case EVIL -> "evil";
            case SECOND_PLAYER -> "two-player";
            default -> level.map(Level::toString).orElse(CLASSIC);
        };
        return missLimit == Board.USUAL_MISS_LIMIT ? kind : kind + "-" + missLimit;
    }

    /** Whether the run ends with the words that were missed: a file's always, and a named server's for a person. */
    public boolean isLesson(boolean piped) {
        return file.isPresent() || (source == Source.SERVER && !piped);
    }

    private static Progress with(Progress progress, String name, Optional<String> text) {
        return text.map(present -> progress.with(name, present)).orElse(progress);
    }
}
