package wordgames.dragon.authoring;

import java.util.List;
import java.util.Optional;
import wordgames.dragon.dialogue.Walkthrough;
import wordgames.dragon.rules.Rules;
import wordgames.storage.TextFile;

/** An author's own commands, offered as proof that the game of one seed can be won. */
public record AuthorsWalkthrough(String file, List<String> lines, long seed) {
    private static final int LIMIT_IN_MEGABYTES = 1;

    public static AuthorsWalkthrough read(String file, long seed) {
        return new AuthorsWalkthrough(
                file,
                TextFile.read(TextFile.named(file), LIMIT_IN_MEGABYTES).lines().toList(),
                seed);
    }

    /** Empty if it wins. */
    Optional<Finding> failure(Rules rules) {
        Walkthrough.Replay replay = new Walkthrough(rules).replay(seed, lines);
        if (replay.end().isWon()) {
            return Optional.empty();
        }
        return Optional.of(Finding.error(replay.firstFailure()
                .map(failed -> file + ":" + failed.number() + ": \""
                        + lines.get(failed.number() - 1).strip() + "\" fails in seed " + seed + ": " + failed.reply())
                .orElse(file + " ends in " + AuthorsNames.of(replay.end().here(), rules.world())
                        + " without winning seed " + seed + ".")));
    }
}
