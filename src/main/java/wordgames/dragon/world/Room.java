package wordgames.dragon.world;

import java.util.List;

/**
 * A room as the author wrote it.
 *
 * @param key the author's id
 * @param region the id of its region, or empty
 * @param actions those that take no object
 */
public record Room(
        RoomId id,
        String key,
        String name,
        String description,
        String region,
        boolean dark,
        boolean maze,
        List<Exit> exits,
        List<Action> actions) {}
