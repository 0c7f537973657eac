package wordgames.cli;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import wordgames.Failure;
import wordgames.dragon.ui.FirstReleaseGames;
import wordgames.storage.DataFolder;
import wordgames.storage.GameName;
import wordgames.storage.KeptGame;
import wordgames.storage.KeptGames;

/** The player's unfinished games, the one last left first. */
final class KeptList {
    private final List<KeptGame> games = new ArrayList<>();
    private final List<String> warnings = new ArrayList<>();

    KeptList(DataFolder folder) {
        games.addAll(new KeptGames(folder).unfinished(warnings::add));
        games.addAll(FirstReleaseGames.in(folder, warnings::add));
        games.sort(Comparator.comparing(KeptGame::left).reversed());
    }

    List<KeptGame> games() {
        return games;
    }

    /** A sentence for each file that could not be read. */
    List<String> warnings() {
        return warnings;
    }

    KeptGame named(String id) {
        return games.stream()
                .filter(game -> game.id().equals(id))
                .findFirst()
                .orElseThrow(() -> new Failure("There is no kept game \"" + id + "\"; \"games kept\" lists them."));
    }

    Optional<KeptGame> latest(GameName name, Predicate<KeptGame> suits) {
        return games.stream()
                .filter(game -> game.header().game() == name && suits.test(game))
                .findFirst();
    }
}
