package wordgames.dragon.world;

import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * A room as the author wrote it.
 *
 * @param key the author's id
 * @param region the id of its region, or empty
 * @param darkness when it needs a light, if ever
 * @param unlisted the exits that its description speaks of
 * @param actions those that take no object
 */
public record Room(
        RoomId id,
        String key,
        String name,
        Text description,
        String region,
        Optional<Condition> darkness,
        boolean maze,
        List<Exit> exits,
        Set<Direction> unlisted,
        List<Action> actions) {

    /** Whether it is ever dark. */
    public boolean dark() {
        return darkness.isPresent();
    }
}
