package wordgames.cli;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import wordgames.storage.KeptGame;
import wordgames.storage.KeptGames;

/** The player's unfinished games, the one last left first. */
final class KeptList {
    private final List<KeptGame> games = new ArrayList<>();
    private final List<String> warnings = new ArrayList<>();

    KeptList(Context context) {
        games.addAll(new KeptGames(context.dataFolder()).unfinished(warnings::add));
        games.sort(Comparator.comparing(KeptGame::left).reversed());
    }

    List<KeptGame> games() {
        return games;
    }

    /** A sentence for each file that could not be read. */
    List<String> warnings() {
        return warnings;
    }

    static String noSuchGame(String id) {
        return "There is no kept game \"" + id + "\" here; \"games kept\" lists them.";
    }
}
