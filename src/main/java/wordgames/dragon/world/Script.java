package wordgames.dragon.world;

import java.util.List;

/**
 * What actions, topics and triggers share: when it may happen, and what then does.
 *
 * @param key names it in saves, and stays the same when the author adds others
 */
public record Script(
        String key, List<Condition> conditions, String message, List<Effect> effects, boolean repeats, String nudge) {}
